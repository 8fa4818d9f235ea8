#include "volley/report/findings.hpp"

#include <algorithm>

#include "volley/core/format.hpp"
#include "volley/core/text.hpp"
#include "volley/report/figures.hpp"
#include "volley/report/page.hpp"

namespace volley {
namespace {

constexpr std::size_t histogram_columns = 24;
constexpr int most_bars = 10;

/// The commonest first.
std::vector<std::pair<std::string_view, std::int64_t>> endings_of(const Summary& summary) {
  std::vector<std::pair<std::string_view, std::int64_t>> endings(summary.endings.begin(), summary.endings.end());
  std::ranges::sort(endings, {}, [](const auto& ending) { return std::pair(-ending.second, ending.first); });
  return endings;
}

std::string percent_range(const Estimate& share) {
  return formatted("{} to {}", percent(share.low), percent(share.high));
}

std::string verdict(const Study& study, const Summary& summary) {
  const Estimate won = share_of(summary.won, summary.runs);
  return formatted("Won by {}: {} (95% interval {}).", study.simulation->side, percent(won.value), percent_range(won));
}

std::string difference(const Study& study, const Findings& findings) {
  const Estimate more = findings.more_won.mean();
  return formatted("With {}: {}, a difference of {:+.1f} points (95% interval {:+.1f} to {:+.1f}), which {}.",
                   study.compared, percent(share_of(findings.variants[1].won, findings.variants[1].runs).value),
                   more.value * 100, more.low * 100, more.high * 100,
                   more.low > 0 || more.high < 0 ? "is more than chance" : "could be chance");
}

void add_endings(Document& page, std::string heading, const Summary& summary) {
  page.heading(std::move(heading));
  page.table({"", "share", "95% interval", ""});
  for (const auto& [ending, count] : endings_of(summary)) {
    const Estimate share = share_of(count, summary.runs);
    page.row(
        {std::string(ending), percent(share.value), percent_range(share), bar(share.value, histogram_columns / 2)});
  }
}

void add_histogram(Document& page, std::string_view name, const Sample& sample, std::int64_t runs) {
  const int least = sample.counts.begin()->first;
  const int step = ((sample.counts.rbegin()->first - least) / most_bars) + 1;
  std::vector<std::int64_t> bins(((sample.counts.rbegin()->first - least) / step) + 1);
  for (const auto& [value, count] : sample.counts) {
    bins[(value - least) / step] += count;
  }
  const auto tallest = static_cast<double>(*std::ranges::max_element(bins));
  std::string heading = capitalised(name);
  std::ranges::replace(heading, '_', ' ');
  page.heading(heading);
  page.table({"", "", ""});
  for (int from = least; const std::int64_t count : bins) {
    page.row({step == 1 ? std::to_string(from) : formatted("{} to {}", from, from + step - 1),
              percent(share_of(count, runs).value), bar(static_cast<double>(count) / tallest, histogram_columns)});
    from += step;
  }
}

void add_measures(Document& page, const Study& study, const Findings& findings) {
  const bool compared = findings.variants.size() > 1;
  page.heading("Means");
  page.table({"", "mean", "95% interval"});
  Document::Row& names = page.blocks.back().rows[0];
  const Document::Row more_names =
      compared ? Document::Row{"compared", "difference", "95% interval"} : Document::Row{"nine runs in ten"};
  names.insert(names.end(), more_names.begin(), more_names.end());
  for (std::size_t measure = 0; measure < findings.more.size(); ++measure) {
    const Sample& sample = findings.variants[0].measures[measure];
    const Estimate mean = sample.mean();
    Document::Row row = {std::string(study.simulation->measures[measure]), formatted("{:.1f}", mean.value),
                         formatted("{:.1f} to {:.1f}", mean.low, mean.high)};
    if (compared) {
      const Estimate more = findings.more[measure].mean();
      row.insert(row.end(), {formatted("{:.1f}", findings.variants[1].measures[measure].mean().value),
                             formatted("{:+.1f}", more.value), formatted("{:+.1f} to {:+.1f}", more.low, more.high)});
    } else {
      row.push_back(formatted("{} to {}", sample.percentile(0.05), sample.percentile(0.95)));
    }
    page.row(std::move(row));
  }
}

Tree tree_of(const Estimate& estimate, std::string_view name) {
  Tree tree;
  Archive::put(tree, name, estimate.value);
  Archive::put(tree, "low", estimate.low);
  Archive::put(tree, "high", estimate.high);
  return tree;
}

Tree tree_of(const Study& study, const Summary& summary) {
  Tree tree;
  Archive::put(tree, "runs", summary.runs);
  Archive::put(tree, "won", summary.won);
  Archive::put(tree, "side", study.simulation->side);
  Archive::put(tree, "wins", tree_of(share_of(summary.won, summary.runs), "share"));
  Tree endings = {.kind = Tree::Kind::object};
  for (const auto& [ending, count] : endings_of(summary)) {
    Archive::put(endings, ending, count);
  }
  Archive::put(tree, "endings", endings);
  for (std::size_t measure = 0; measure < summary.measures.size(); ++measure) {
    const Sample& sample = summary.measures[measure];
    Tree figures = tree_of(sample.mean(), "mean");
    Archive::put(figures, "p5", sample.percentile(0.05));
    Archive::put(figures, "p95", sample.percentile(0.95));
    Archive::put(tree, study.simulation->measures[measure], figures);
  }
  return tree;
}

void append_json_findings(std::string& out, const Origin& origin, const Study& study, const Findings& findings) {
  Tree result = tree_of(study, findings.variants[0]);
  Archive::put(result, "interrupted", findings.variants[0].runs < study.asked);
  if (findings.variants.size() > 1) {
    Tree more;
    Archive::put(more, "wins", tree_of(findings.more_won.mean(), "share"));
    for (std::size_t measure = 0; measure < findings.more.size(); ++measure) {
      Archive::put(more, study.simulation->measures[measure], tree_of(findings.more[measure].mean(), "mean"));
    }
    Archive::put(result, "compared", tree_of(study, findings.variants[1]));
    Archive::put(result, "difference", more);
  }
  Tree rest;
  Archive::put(rest, "heading", study.simulation->heading);
  Archive::put(rest, "notes", study.remarks);
  Archive::put(rest, "result", result);
  Archive::put(rest, "summary", verdict(study, findings.variants[0]));
  origin.append_json_start(out);
  out.append(",").append(to_json(rest), 1) += '\n';
}

}  // namespace

void append_findings(std::string& out, const Origin& origin, const Study& study, const Findings& findings,
                     const Style& style) {
  if (style.format == Format::json) {
    append_json_findings(out, origin, study, findings);
    return;
  }
  const Summary& summary = findings.variants[0];
  const bool compared = findings.variants.size() > 1;
  Document page = {.title = origin.headed(formatted("{}, {}, seed {}", study.simulation->heading,
                                                    counted(summary.runs, "run"), *origin.seed))};
  std::vector<std::string> sentences = study.remarks;
  if (summary.runs < study.asked) {
    sentences.push_back(formatted("Interrupted after {} of {} runs.", summary.runs, study.asked));
  }
  sentences.push_back(verdict(study, summary));
  if (compared) {
    sentences.push_back(difference(study, findings));
  }
  if (style.format == Format::line) {
    out.append(printable(page.title + " | " + join(sentences, " "))) += '\n';
    return;
  }
  for (std::string& sentence : sentences) {
    page.paragraph(std::move(sentence));
  }
  add_endings(page, "How it ends", summary);
  if (compared) {
    add_endings(page, "How it ends with " + study.compared, findings.variants[1]);
  }
  add_measures(page, study, findings);
  // A terminal has room for the first few.
  const std::size_t charts = style.format == Format::text
                                 ? std::min<std::size_t>(compared ? 0 : 3, findings.more.size())
                                 : findings.more.size();
  for (std::size_t measure = 0; measure < charts; ++measure) {
    add_histogram(page, study.simulation->measures[measure], summary.measures[measure], summary.runs);
  }
  if (style.format == Format::html) {
    out += html_page(page.title, "report", html_blocks(page));
  } else {
    append_document(out, page, style);
  }
}

std::string run_columns(const Study& study) {
  return formatted("run,seed,{}won,ending,{}\n", study.compared.empty() ? "" : "rules,",
                   join(study.simulation->measures, ","));
}

void append_run(std::string& out, const Study& study, std::int64_t run, std::uint64_t seed,
                std::span<const Run> variants) {
  for (const Run& played : variants) {
    std::string rules;
    if (variants.size() > 1) {
      rules = &played == variants.data() ? "in force," : csv(study.compared) + ',';
    }
    out += formatted("{},{},{}{},{}", run + 1, seed, rules, played.won, csv(played.ending));
    for (std::size_t measure = 0; measure < study.simulation->measures.size(); ++measure) {
      out.append(",").append(std::to_string(played.measures[measure]));
    }
    out += '\n';
  }
}

}  // namespace volley
