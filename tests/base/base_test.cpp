#include <array>
#include <cmath>

#include "base/pose.h"
#include "base/random.h"
#include "base/trig.h"
#include "support/catch.h"

namespace softvox {
namespace {

TEST_CASE("sine and cosine agree with libm") {
  Random random(1);
  for (int round = 0; round < 2000; ++round) {
    const double degrees = random.uniform(-1000, 1000);
    const long double radians = degrees * std::numbers::pi_v<long double> / 180;
    REQUIRE(std::abs(sin_cos_degrees(degrees).sine - std::sin(radians)) < 1e-15);
    REQUIRE(std::abs(sin_cos_degrees(degrees).cosine - std::cos(radians)) < 1e-15);
    const std::array six{degrees, -degrees, 0.0, degrees / 7, degrees * 1e9, 1.0};
    for (std::size_t at = 0; at < six.size(); ++at) {
      REQUIRE(sin_cos_radians(six)[at].sine == sin_cos_radians(six[at]).sine);
      REQUIRE(sin_cos_radians(six)[at].cosine == sin_cos_radians(six[at]).cosine);
    }
  }
}

TEST_CASE("right angles look exactly along the axes") {
  CHECK(Pose{{}, 0, 0}.forward() == Point(0, 0, -1));
  CHECK(Pose{{}, 90, 0}.forward() == Point(1, 0, 0));
  CHECK(Pose{{}, -180, 0}.forward() == Point(0, 0, 1));
  CHECK(Pose{{}, 360e9 + 270, 0}.forward() == Point(-1, 0, 0));
  CHECK(Pose{{}, 17, 90}.forward() == Point(0, -1, 0));
}

TEST_CASE("the generator is SplitMix64, and can be resumed") {
  Random random(0);
  CHECK(random.bits() == 0xE220A8397B1DCDAF);
  Random resumed(random.state());
  CHECK(random.bits() == 0x6E789E6AA1B965F4);
  CHECK(resumed.bits() == 0x6E789E6AA1B965F4);
}

TEST_CASE("whole numbers fill their range evenly") {
  Random random(2);
  std::array<int, 5> counts{};
  for (int round = 0; round < 10000; ++round) ++counts.at(random.between(-2, 2) + 2);
  for (const int count : counts) CHECK(std::abs(count - 2000) < 150);
}

}  // namespace
}  // namespace softvox
