#include "golden/output_files.h"

#include "os/file.h"
#include "os/input_file.h"

namespace softvox {

bool is_other_than_report(const std::filesystem::path& file, std::string_view start) {
  const FileType type = status_of(file).type;
  if (type != FileType::regular) return type != FileType::missing;
  // Another process of the same run may just have removed it.
  const std::optional<Buffer> head = read_if_present(file, start.size());
  return head && text_of(*head) != start;
}

void remove_earlier_report(const std::filesystem::path& file, std::string_view start) {
  // Through a link, the report is what goes; the link is the user's.
  if (status_of(file).type == FileType::regular && !is_other_than_report(file, start))
    remove_report_file(real_path(file));
}

void remove_report_file(const std::filesystem::path& file) {
  std::error_code failure;
  std::filesystem::remove(file, failure);
  if (failure)
    throw Error("{}: cannot remove this report of an earlier run: {}; choose a place that you may write to",
                file.string(), failure.message());
}

}  // namespace softvox
