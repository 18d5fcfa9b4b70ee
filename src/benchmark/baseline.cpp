#include "benchmark/baseline.h"

#include "base/version.h"

namespace softvox::bench {
namespace {

/// The noise that is assumed for a run of one pass, which cannot measure its own.
constexpr double kUnknownNoise = 0.25;

Verdict verdict_on(double change, double tolerance, double noise, double starved) {
  if ((1 + change) * (1 - starved) > 1 + tolerance + noise) return Verdict::slower;
  if ((1 + change) * (1 + tolerance + noise) < 1) return Verdict::faster;
  return change > tolerance || (1 + change) * (1 + tolerance) < 1 ? Verdict::too_noisy : Verdict::same;
}

}  // namespace

Comparison compare_with_baseline(const Result& result, const std::string& cpu, const SavedRun& baseline,
                                 double tolerance) {
  const Setting& setting = result.setting;
  const Summary& summary = result.measured.summary;
  Comparison comparison;
  for (const SavedResult& entry : baseline.results) {
    if (entry.inputs != result.inputs || entry.size != setting.size) continue;
    if (baseline.render_version == kRenderVersion)
      comparison.same_pictures = comparison.same_pictures.value_or(true) && entry.hash == result.measured.hash;
    if (cpu != baseline.host.cpu || entry.isa != raster::name_of(setting.isa) || entry.threads != setting.threads)
      continue;
    const double noise = entry.noise.value_or(kUnknownNoise) + summary.noise.value_or(kUnknownNoise);
    comparison.baseline_ms = entry.best_ms;
    comparison.change = summary.best / entry.best_ms - 1;
    comparison.allowed = tolerance + noise;
    comparison.verdict = verdict_on(comparison.change, tolerance, noise, result.measured.starved);
  }
  return comparison;
}

}  // namespace softvox::bench
