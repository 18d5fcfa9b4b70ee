// Google Benchmark cases for the parts of the program. Each makes its input when it runs, so a filtered run is quick.
#pragma once

#include <benchmark/benchmark.h>

#include <array>
#include <string>

#include "world/world.h"

namespace softvox::cases {

void add_raster_cases();
void add_world_cases();
void add_file_cases();

/// A case on the wall clock, since much of the work is on other threads than the caller's.
template <class Run>
void add_case(const std::string& name, const Run& run) {
  // NOLINTNEXTLINE(clang-analyzer-cplusplus.NewDeleteLeaks): the library's registry owns the case.
  benchmark::RegisterBenchmark(name.c_str(), run)->UseRealTime()->Unit(benchmark::kMicrosecond);
}

/// Times `work`, whose result is kept from the optimiser, and reports how many `unit`s it does in a second.
template <class Work>
void repeat(benchmark::State& state, const char* unit, std::int64_t units, const Work& work) {
  for ([[maybe_unused]] const auto iteration : state) {
    auto result = work();
    benchmark::DoNotOptimize(result);
  }
  state.counters[unit] = {static_cast<double>(units), benchmark::Counter::kIsIterationInvariantRate};
}

struct NamedSize {
  const char* name;
  WorldSize size;
};

/// What takes a world is timed on both, to show how it grows.
inline constexpr std::array kWorldSizes{NamedSize{"256x64x256", kDefaultWorldSize},
                                        NamedSize{"1024x128x1024", {1024, 128, 1024}}};

}  // namespace softvox::cases
