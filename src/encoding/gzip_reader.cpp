#include "encoding/gzip_reader.h"

#include <isa-l/igzip_lib.h>

#include "encoding/compression.h"

namespace softvox {

// libdeflate cannot stop in the middle of a stream, and zlib takes four times as long as either it or ISA-L.
GzipReader::GzipReader(ByteSpan file) : state_(std::make_unique_for_overwrite<inflate_state>()) { start_member(file); }

GzipReader::~GzipReader() = default;

void GzipReader::start_member(ByteSpan rest) {
  isal_inflate_init(state_.get());
  state_->crc_flag = ISAL_GZIP;
  state_->next_in = const_cast<std::uint8_t*>(rest.data());
  state_->avail_in = static_cast<std::uint32_t>(rest.size());
}

std::size_t GzipReader::read(std::span<std::uint8_t> out) {
  inflate_state& state = *state_;
  std::size_t size = 0;
  while (size < out.size()) {
    if (state.block_state == ISAL_BLOCK_FINISH) {
      const ByteSpan rest(state.next_in, state.avail_in);
      if (!is_gzip(rest)) break;
      start_member(rest);
    }
    state.next_out = &out[size];
    state.avail_out = static_cast<std::uint32_t>(out.size() - size);
    const int status = isal_inflate(&state);
    size = out.size() - state.avail_out;
    if (status != ISAL_DECOMP_OK || (size < out.size() && state.block_state != ISAL_BLOCK_FINISH)) throw bad_stream();
  }
  return size;
}

}  // namespace softvox
