// Our strings are UTF-8. GCC 12.2's std::filesystem::path gives UTF-8 out, but takes a string in as one letter for each
// byte, through std::codecvt<wchar_t, char>::do_in(). CMakeLists.txt has the linker send those calls here instead.
#ifdef SOFTVOX_CODECVT_IN

#include <windows.h>

#include <locale>

namespace softvox {

std::codecvt_base::result decode_utf8(const void* facet, std::mbstate_t& state, const char* from, const char* from_end,
                                      const char*& from_next, wchar_t* to, wchar_t* to_end,
                                      wchar_t*& to_next) asm("__wrap_" SOFTVOX_CODECVT_IN);

std::codecvt_base::result decode_utf8(const void* /*facet*/, std::mbstate_t& /*state*/, const char* from,
                                      const char* from_end, const char*& from_next, wchar_t* to, wchar_t* to_end,
                                      wchar_t*& to_next) {
  const int count =
      MultiByteToWideChar(CP_UTF8, 0, from, static_cast<int>(from_end - from), to, static_cast<int>(to_end - to));
  from_next = from_end;
  to_next = to + count;
  return count > 0 ? std::codecvt_base::ok : std::codecvt_base::error;
}

}  // namespace softvox

#endif
