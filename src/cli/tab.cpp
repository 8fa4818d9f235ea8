#include "cli/tab.hpp"

#include <algorithm>
#include <filesystem>
#include <span>

#include "volley/core/format.hpp"
#include "volley/core/text.hpp"
#include "volley/platform/paths.hpp"
#include "volley/platform/system.hpp"

namespace volley {
namespace {

constexpr std::size_t most_listed = 200;

void offer_files(Completions& found) {
  namespace fs = std::filesystem;
  const std::string typed = found.typed.substr(found.typed.starts_with("--") ? found.typed.find('=') + 1 : 0);
  const std::string name = text_of(path_of(typed).filename());
  const std::string lead = found.typed.substr(0, found.typed.size() - name.size());
  std::string folder = typed.substr(0, typed.size() - name.size());
  expand_home(folder);
  // A path goes on with the mark that it has.
  const char mark = folder.ends_with('/') ? '/' : static_cast<char>(fs::path::preferred_separator);
  std::vector<std::string> names;
  std::error_code ignored;
  for (fs::directory_iterator each(path_of(folder.empty() ? "." : folder), ignored); each != fs::directory_iterator();
       each.increment(ignored)) {
    const std::string entry = text_of(each->path().filename());
    if (fold(entry).starts_with(fold(name)) && (!entry.starts_with('.') || name.starts_with('.'))) {
      names.push_back(each->is_directory(ignored) ? entry + mark : entry);
    }
  }
  // Capitals count only where they tell two names apart.
  if (std::ranges::any_of(names, [&](const std::string& entry) { return entry.starts_with(name); })) {
    std::erase_if(names, [&](const std::string& entry) { return !entry.starts_with(name); });
  }
  std::ranges::sort(names);
  for (const std::string& entry : names) {
    found.offer(lead + entry);
  }
}

bool continues_a_letter(char byte) { return (static_cast<unsigned char>(byte) & 0xc0U) == 0x80; }

/// As much as all the offers share, and a space after a word that is finished.
std::string agreed(const std::vector<Completions::Offer>& offers) {
  const std::string& first = offers[0].word;
  std::size_t size = first.size();
  for (const Completions::Offer& offer : offers) {
    size = std::min<std::size_t>(size, std::ranges::mismatch(first, offer.word).in1 - first.begin());
  }
  while (size > 0 && continues_a_letter(first[size])) {
    --size;
  }
  const std::string word = first.substr(0, size);
  if (offers.size() > 1 || word.ends_with('=') || word.ends_with('/') || word.ends_with('\\')) {
    return word.substr(0, word.find(' '));
  }
  return word.find(' ') == std::string::npos ? word + ' ' : formatted("\"{}\" ", word);
}

/// A few offers are explained, a line each. Many are set in columns.
std::string listing(std::span<const Completions::Offer> all, std::size_t columns) {
  constexpr std::size_t most_explained = 8;
  const auto offers = all.first(std::min(all.size(), most_listed));
  std::size_t widest = 0;
  for (const Completions::Offer& offer : offers) {
    widest = std::max(widest, width(offer.word) + 2);
  }
  const bool explained = offers.size() <= most_explained && !offers[0].about.empty() && widest < columns / 2;
  const std::size_t across = explained ? 1 : std::max<std::size_t>(1, columns / widest);
  std::string text;
  for (std::size_t place = 0; place < offers.size(); ++place) {
    const auto& [word, about] = offers[place];
    text.append(place % across == 0 ? "\n" : "").append(word).append(widest - width(word), ' ');
    if (explained && !about.empty()) {
      text += join(wrap(about, columns - widest), "\n" + std::string(widest, ' '));
    }
  }
  return text + (all.size() > offers.size() ? formatted("\nand {} more\n", all.size() - offers.size()) : "\n");
}

}  // namespace

LineEditor::Tabbed on_tab(Completions found, std::size_t columns) {
  if (found.file) {
    offer_files(found);
  }
  if (found.offers.empty()) {
    return {};
  }
  std::string word = agreed(found.offers);
  if (found.offers.size() == 1 || word.size() > found.typed.size()) {
    return {std::move(found.typed), std::move(word)};
  }
  return {.listing = listing(found.offers, columns - 1)};
}

}  // namespace volley
