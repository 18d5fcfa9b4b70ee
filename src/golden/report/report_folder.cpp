#include "golden/report/report_folder.h"

#include <algorithm>

#include "base/version.h"
#include "encoding/markup.h"
#include "golden/output_files.h"
#include "os/file.h"
#include "os/input_file.h"
#include "softvox/report_files.h"

namespace softvox {
namespace {

/// The first lines of page/page.html, by which a page of ours can be told from any other.
constexpr std::string_view kIndexStart = "<!DOCTYPE html>\n<!-- Written by softvox check. -->\n";

std::vector<std::filesystem::path> shot_files_in(const std::filesystem::path& folder) {
  std::vector<std::filesystem::path> files;
  std::error_code no_folder;
  for (const std::filesystem::directory_entry& entry : std::filesystem::directory_iterator(folder, no_folder))
    if (is_shot_file_name(entry.path().filename().string())) files.push_back(entry.path());
  return files;
}

}  // namespace

ReportFolder::ReportFolder(std::filesystem::path folder, ReportKind kind) : folder_(std::move(folder)), kind_(kind) {
  if (is_other_than_report(index(), kIndexStart))
    throw Error("{}: the report would replace this, which softvox did not write; choose another folder",
                index().string());
}

void ReportFolder::clear() const {
  remove_earlier_report(index(), kIndexStart);
  const std::vector<std::filesystem::path> files = shot_files_in(shots_folder());
  for (const std::filesystem::path& file : files) remove_report_file(file);
  std::error_code holds_other_files;
  if (!files.empty() && !std::filesystem::is_symlink(shots_folder()))
    std::filesystem::remove(shots_folder(), holds_other_files);
}

void ReportFolder::add(const ReportedShot& shot, const Judgement& judgement) const {
  for (const std::string& name : shot_file_names(shot.name)) remove_report_file(shots_folder() / name);
  if (kind_ == ReportKind::failures && !judgement.failed()) return;
  make_shot_files(shot, judgement,
                  [this](const std::string& name, ByteSpan content) { write_file(shots_folder() / name, content); });
}

bool ReportFolder::write_index(std::string_view title) const {
  // Another process may add a shot and write a newer page between our making this one and writing it. So we look again
  // after writing, until nothing has changed. Whoever writes last therefore leaves a page that is up to date.
  std::optional<std::string> written;
  for (std::string page = make_index(title); page != written; page = make_index(title)) {
    if (page.empty())
      remove_earlier_report(index(), kIndexStart);
    else
      write_file(index(), bytes_of(page));
    written = std::move(page);
  }
  return !written->empty();
}

std::string ReportFolder::make_index(std::string_view title) const {
  std::vector<std::string> sections;
  for (const std::filesystem::path& file : shot_files_in(shots_folder())) {
    if (file.extension() != ".html") continue;
    // Another process may just have removed it.
    if (const std::optional<Buffer> text = read_if_present(file, 1024 * kMebibyte))
      sections.emplace_back(text_of(*text));
  }
  if (sections.empty()) return {};
  std::sort(sections.begin(), sections.end());  // Each starts with its sort key.
  std::string shots;
  for (const std::string& section : sections) shots += section;

  std::string script;
  for (const ByteSpan file : {report_files::pixels_js(), report_files::viewer_js(), report_files::page_js()})
    script += text_of(file);
  return fmt::format(fmt::runtime(text_of(report_files::page_html())), fmt::arg("title", as_markup(title)),
                     fmt::arg("version", version()), fmt::arg("render_version", kRenderVersion),
                     fmt::arg("differing", kDifferingMark & 0xFFFFFF), fmt::arg("tolerated", kToleratedMark & 0xFFFFFF),
                     fmt::arg("unshared", kUnsharedMark & 0xFFFFFF), fmt::arg("shots", shots),
                     fmt::arg("style", text_of(report_files::style_css())), fmt::arg("script", script));
}

}  // namespace softvox
