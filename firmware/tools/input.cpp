// Size-limited reading, and spelling suggestions.
#include "tools/input.h"

#include <fmt/core.h>

#include <algorithm>
#include <cstring>
#include <fstream>
#include <numeric>

namespace gamec {
namespace {

size_t edit_distance(const std::string& from, const std::string& to) {
  std::vector<size_t> row(to.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : from) {
    size_t diagonal = row[0]++;
    for (size_t i = 1; i < row.size(); ++i) {
      const size_t replace = diagonal + (letter == to[i - 1] ? 0 : 1);
      diagonal = row[i];
      row[i] = std::min({replace, row[i] + 1, row[i - 1] + 1});
    }
  }
  return row.back();
}

}  // namespace

InputError::InputError(const std::string& file, int line, const std::string& cause)
    : std::runtime_error(fmt::format("{}:{}: {}", file, std::max(line, 1), cause)) {}

std::string read_file(const std::filesystem::path& path) {
  if (std::filesystem::is_directory(path)) throw std::runtime_error("is a folder, not a file");
  std::ifstream file(path, std::ios::binary);
  if (!file) throw std::runtime_error(fmt::format("cannot be read: {}", std::strerror(errno)));
  std::string bytes(kMostFileBytes + 1, '\0');
  file.read(bytes.data(), static_cast<std::streamsize>(bytes.size()));
  bytes.resize(file.gcount());
  if (bytes.size() > kMostFileBytes) {
    throw std::runtime_error(fmt::format("is larger than the limit of {} KB", kMostFileBytes / 1024));
  }
  return bytes;
}

std::string read_source(const std::string& path) {
  try {
    return read_file(path);
  } catch (const std::runtime_error& error) {
    throw InputError(path, 1, error.what());
  }
}

std::string lower_case(std::string text) {
  for (char& letter : text) letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
  return text;
}

std::string unknown_name(const std::string& kind, const std::string& name, const std::vector<std::string>& known) {
  std::string message = fmt::format("unknown {} \"{}\"", kind, name);
  const std::string* nearest = nullptr;
  size_t least = name.size() / 2 + 2;
  for (const std::string& candidate : known) {
    const size_t distance = edit_distance(lower_case(name), lower_case(candidate));
    if (distance < least) {
      least = distance;
      nearest = &candidate;
    }
  }
  if (nearest != nullptr) message += fmt::format("; did you mean \"{}\"?", *nearest);
  return message;
}

}  // namespace gamec
