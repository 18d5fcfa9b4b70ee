#include "terminal/output/median_cut.h"

#include <algorithm>
#include <span>

#include "base/vector.h"

namespace softvox::terminal {
namespace {

/// The pixels whose colours have the same 5, 6 and 5 highest bits.
struct Bin {
  int key = 0;
  int count = 0;
  glm::ivec3 colour{0};  ///< That of the first.
};

int bin_key_of(Pixel pixel) { return red_of(pixel) >> 3 << 11 | green_of(pixel) >> 2 << 5 | blue_of(pixel) >> 3; }

/// The bins that will share a colour.
struct Group {
  std::span<Bin> bins;
  glm::dvec3 mean{0};
  int widest_channel = 0;
  double error = 0;  ///< The sum of squares along that channel.

  explicit Group(std::span<Bin> its_bins) : bins(its_bins) {
    double count = 0;
    glm::dvec3 squares(0);
    for (const Bin& bin : bins) {
      const glm::dvec3 sum = glm::dvec3(bin.colour) * static_cast<double>(bin.count);
      count += bin.count;
      mean += sum;
      squares += sum * glm::dvec3(bin.colour);
    }
    mean /= count;
    squares -= mean * mean * count;
    for (const int channel : {1, 2})
      if (squares[channel] > squares[widest_channel]) widest_channel = channel;
    error = bins.size() > 1 ? squares[widest_channel] : 0;
  }
};

}  // namespace

IndexedImage with_few_colours(const Image& picture, int most_colours) {
  std::vector<int> by_key(1 << 16, -1);  // First the number of each key's bin, and then that of its colour.
  std::vector<Bin> bins;
  for (const Pixel pixel : picture.pixels) {
    if (alpha_of(pixel) == 0) continue;
    int& number = by_key[bin_key_of(pixel)];
    if (number < 0) {
      number = static_cast<int>(bins.size());
      bins.push_back({bin_key_of(pixel), 0, {red_of(pixel), green_of(pixel), blue_of(pixel)}});
    }
    ++bins[number].count;
  }

  std::vector<Group> groups;
  if (!bins.empty()) groups.emplace_back(bins);
  while (!groups.empty() && std::ssize(groups) < most_colours) {
    Group& worst = *std::max_element(groups.begin(), groups.end(), [](auto& a, auto& b) { return a.error < b.error; });
    const std::span<Bin> both = worst.bins;
    const auto is_low = [&](const Bin& bin) {
      return bin.colour[worst.widest_channel] <= worst.mean[worst.widest_channel];
    };
    const auto middle = std::partition(both.begin(), both.end(), is_low);
    if (middle == both.begin() || middle == both.end()) break;
    worst = Group({both.begin(), middle});
    groups.emplace_back(std::span(middle, both.end()));
  }

  IndexedImage indexed{{}, std::vector<std::int16_t>(picture.pixels.size())};
  indexed.colours.reserve(groups.size());
  for (const Group& group : groups) {
    for (const Bin& bin : group.bins) by_key[bin.key] = static_cast<int>(indexed.colours.size());
    const glm::ivec3 mean(group.mean + 0.5);
    indexed.colours.push_back(make_pixel(mean.x, mean.y, mean.z));
  }
  std::transform(picture.pixels.begin(), picture.pixels.end(), indexed.indices.begin(), [&](Pixel pixel) {
    return alpha_of(pixel) == 0 ? IndexedImage::kTransparent : static_cast<std::int16_t>(by_key[bin_key_of(pixel)]);
  });
  return indexed;
}

}  // namespace softvox::terminal
