#include "softvox/raster/machine.h"

#include <array>
#include <xsimd/xsimd.hpp>

#include "require.h"

namespace softvox::raster {
namespace {

/// Each x86 set includes those before it.
Isa best_of_cpu() {
#if defined(__aarch64__)
  return Isa::neon;
#else
  // The kernels are also compiled for the scalar bit instructions that came with each set: see raster/CMakeLists.txt.
  const auto cpu = xsimd::available_architectures();
  if (!cpu.sse4_2 || !__builtin_cpu_supports("popcnt")) return Isa::sse2;
  if (!cpu.avx2 || !__builtin_cpu_supports("bmi") || !__builtin_cpu_supports("bmi2")) return Isa::sse4_2;
  if (!cpu.avx512bw || !cpu.avx512dq || !cpu.avx512cd || !__builtin_cpu_supports("avx512vl")) return Isa::avx2;
  return Isa::avx512;
#endif
}

}  // namespace

std::string_view name_of(Isa isa) {
  constexpr std::array<std::string_view, 5> kNames{"sse2", "sse4.2", "avx2", "avx512", "neon"};
  return kNames[static_cast<std::size_t>(isa)];
}

std::vector<Isa> usable_isas() {
  std::vector<Isa> isas{SOFTVOX_BUILT_ISAS};
  std::erase_if(isas, [best = best_of_cpu()](Isa isa) { return isa > best; });
  require(!isas.empty(), "this machine has one of the instruction sets that were built");
  return isas;
}

}  // namespace softvox::raster
