#include "volley/game/narrative.hpp"

#include <algorithm>
#include <utility>

namespace volley {

void Narrative::Part::archive(Archive& a) {
  a("kind", kind)("for", audience)("line", starts_line)("text", text);
  if (a.loading() || !knowers.empty()) {
    a("knowers", knowers);
  }
  if (kind == Kind::headline) {
    a("weight", weight);
  }
  if (kind == Kind::turn_end) {
    a("progress", progress);
  }
}

Narrative& Narrative::add(Part part) {
  if (is_mute_) {
    return *this;
  }
  has_secrets_ = has_secrets_ || part.audience != Audience::all;
  added_nothing_ = false;
  if (part.is_on_screen()) {
    part.starts_line = std::exchange(line_ended_, false) || part.starts_line;
  }
  parts_.push_back(std::move(part));
  return *this;
}

Narrative& Narrative::add(Kind kind, Audience audience, std::string text) {
  has_secrets_ = has_secrets_ || audience != Audience::all;
  added_nothing_ = text.empty();
  return text.empty() ? *this : add({.kind = kind, .audience = audience, .text = std::move(text)});
}

Narrative& Narrative::known_to(std::string knower) {
  if (!added_nothing_ && !parts_.empty()) {
    parts_.back().knowers.push_back(std::move(knower));
  }
  return *this;
}

Narrative& Narrative::retell(const Narrative& more) {
  bool is_first = true;
  for (Part part : more.parts_) {
    if (part.kind == Kind::fact || part.kind == Kind::decisive || part.kind == Kind::story) {
      part.kind = Kind::story;
      // A long paragraph may end here, as it may before a typed command.
      part.starts_line = std::exchange(is_first, false);
    }
    if (!part.is_on_screen()) {
      add(std::move(part));
    }
  }
  has_secrets_ = has_secrets_ || more.has_secrets_;
  return *this;
}

Narrative& Narrative::add(const Narrative& more) {
  for (const Part& part : more.parts_) {
    add(part);
  }
  line_ended_ = line_ended_ || more.line_ended_;
  has_secrets_ = has_secrets_ || more.has_secrets_;
  return *this;
}

Narrative& Narrative::line() {
  line_ended_ = true;
  return *this;
}

Narrative& Narrative::keep_secret(const std::vector<std::string>& knowers) {
  for (Part& part : parts_) {
    // The turns are no secret.
    if (part.audience == Audience::all && part.kind != Kind::turn_end) {
      part.audience = Audience::umpire;
      part.knowers = knowers;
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
      kept.add(part);
    }
  }
  return kept;
}

Narrative Narrative::for_players(std::span<const std::string> eyes) const {
  Narrative known;
  for (Part part : parts_) {
    const bool is_let_in = std::ranges::find_first_of(part.knowers, eyes) != part.knowers.end();
    const bool is_secret = part.audience != Audience::players;
    if (part.audience == Audience::all || is_let_in == is_secret) {
      part.audience = Audience::all;
      part.knowers.clear();
      known.add(std::move(part));
    }
  }
  return known;
}

bool Narrative::empty() const { return std::ranges::none_of(parts_, &Part::is_on_screen); }

std::string Narrative::text() const {
  std::string text;
  for (const Part& part : parts_) {
    if (!part.is_for_umpire() || !part.is_on_screen()) {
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
