// The choices that change how fast a frame is drawn, and never a pixel of it.
#pragma once

#include <cstdint>
#include <functional>
#include <string_view>
#include <vector>

namespace softvox::raster {

enum class Isa : std::uint8_t { sse2, sse4_2, avx2, avx512, neon };

/// "sse2", "sse4.2", "avx2", "avx512" or "neon".
std::string_view name_of(Isa isa);

/// The instruction sets that this build, CPU and operating system can run, from the slowest to the fastest.
std::vector<Isa> usable_isas();

inline Isa best_isa() { return usable_isas().back(); }

/// How many threads share the work started here: the CPUs that the process may use, or as with_threads() says.
int thread_count();

/// Runs `work`, with everything parallel in it shared among `threads` threads, the caller's included.
void with_threads(int threads, const std::function<void()>& work);

}  // namespace softvox::raster
