#include "os/access_failure.h"

#include <system_error>

namespace softvox {
namespace {

const char* advice_for(int code, bool writing) {
  switch (code) {
    case ENOENT:
    case ENOTDIR:
      return "check the path";
    case EISDIR:
      return "name a file, not a folder";
    case EACCES:
    case EPERM:
    case EROFS:
      return writing ? "choose a place that you may write to" : "check its permissions";
    case ENOSPC:
#ifdef EDQUOT
    case EDQUOT:
#endif
    case EFBIG:
      return "free some space, or choose another disk";
    default:
      return "check the path and the disk";
  }
}

}  // namespace

Error access_failure(Access access, int code) {
  const bool writing = access == Access::write;
  return Error("cannot {}: {}; {}", writing ? "write" : "read", std::generic_category().message(code),
               advice_for(code, writing));
}

}  // namespace softvox
