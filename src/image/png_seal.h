// A seal says which picture a PNG file holds, so that the file need not be decoded to find out. It is a chunk just
// before the last, with one hash of the picture's name and of all the bytes before it. So any change to the file breaks
// it, even by a program that keeps the chunks that it does not know.
#pragma once

#include <string_view>

#include "os/buffer.h"

namespace softvox {

/// `png` is from encode_png(). `picture` must tell its pixels from all others, as hash_of() does.
Bytes seal_png(ByteSpan png, std::string_view picture);

/// Whether `file` is just what seal_png() made for `picture`. It may be any bytes.
bool is_sealed_png_of(ByteSpan file, std::string_view picture);

}  // namespace softvox
