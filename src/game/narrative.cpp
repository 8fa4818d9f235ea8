#include "volley/game/narrative.hpp"

#include <utility>

namespace volley {

Narrative& Narrative::add(Kind kind, Audience audience, std::string text) {
  has_secrets_ = has_secrets_ || audience != Audience::all;
  if (!text.empty()) {
    parts_.push_back({kind, audience, std::exchange(line_ended_, false), std::move(text)});
  }
  return *this;
}

Narrative& Narrative::add(const Narrative& more) {
  for (const Part& part : more.parts_) {
    line_ended_ = line_ended_ || part.starts_line;
    add(part.kind, part.audience, part.text);
  }
  line_ended_ = line_ended_ || more.line_ended_;
  has_secrets_ = has_secrets_ || more.has_secrets_;
  return *this;
}

Narrative& Narrative::line() {
  line_ended_ = true;
  return *this;
}

Narrative& Narrative::keep_secret() {
  for (Part& part : parts_) {
    if (part.audience == Audience::all) {
      part.audience = Audience::umpire;
    }
  }
  return hide_working();
}

Narrative& Narrative::hide_working() {
  has_secrets_ = true;
  return *this;
}

Narrative Narrative::without_hints() const {
  Narrative kept;
  kept.has_secrets_ = has_secrets_;
  for (const Part& part : parts_) {
    kept.line_ended_ = kept.line_ended_ || part.starts_line;
    if (part.kind != Kind::hint) {
      kept.add(part.kind, part.audience, part.text);
    }
  }
  return kept;
}

Narrative Narrative::for_players() const {
  Narrative known;
  for (const Part& part : parts_) {
    if (part.audience != Audience::umpire) {
      known.line_ended_ = part.starts_line;
      known.add(part.kind, Audience::all, part.text);
    }
  }
  return known;
}

std::string Narrative::text() const {
  std::string text;
  for (const Part& part : parts_) {
    if (part.audience == Audience::players) {
      continue;
    }
    if (!text.empty()) {
      text += part.starts_line ? '\n' : ' ';
    }
    text += part.text;
  }
  return text;
}

}  // namespace volley
