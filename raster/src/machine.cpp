#include "softvox/raster/machine.h"

#include <tbb/global_control.h>
#include <tbb/task_arena.h>

#include <array>
#include <xsimd/xsimd.hpp>

namespace softvox::raster {

std::string_view name_of(Isa isa) {
  constexpr std::array<std::string_view, 5> kNames{"sse2", "sse4.2", "avx2", "avx512", "neon"};
  return kNames[static_cast<std::size_t>(isa)];
}

std::vector<Isa> usable_isas() {
#if defined(__aarch64__)
  return {Isa::neon};
#else
  // The kernels are also compiled for the scalar bit instructions that came with each set: see raster/CMakeLists.txt.
  const auto cpu = xsimd::available_architectures();
  std::vector<Isa> isas{Isa::sse2};
  if (!cpu.sse4_2 || !__builtin_cpu_supports("popcnt")) return isas;
  isas.push_back(Isa::sse4_2);
  if (!cpu.avx2 || !__builtin_cpu_supports("bmi") || !__builtin_cpu_supports("bmi2")) return isas;
  isas.push_back(Isa::avx2);
  if (cpu.avx512bw && cpu.avx512dq && cpu.avx512cd && __builtin_cpu_supports("avx512vl")) isas.push_back(Isa::avx512);
  return isas;
#endif
}

int thread_count() { return tbb::this_task_arena::max_concurrency(); }

void with_threads(int threads, const std::function<void()>& work) {
  // The arena sets the number of threads. The control lets TBB start that many even where there are fewer CPUs.
  const tbb::global_control workers(tbb::global_control::max_allowed_parallelism, threads);
  tbb::task_arena(threads).execute(work);
}

}  // namespace softvox::raster
