// The bits of text that the pictures are made of. They are in the library, which does without fmt.
#pragma once

#include <string>

namespace nqueens::svg {

inline std::string attribute(const std::string& name, int value) {
  return " " + name + "=\"" + std::to_string(value) + "\"";
}

inline std::string at(int x, int y) { return attribute("x", x) + attribute("y", y); }

inline std::string label(int x, int y, const std::string& anchor, const std::string& text) {
  return "<text" + at(x, y) + " text-anchor=\"" + anchor + "\">" + text + "</text>";
}

// The start of a document, with a white ground.
inline std::string opening(int width, int height, const std::string& title) {
  return R"(<svg xmlns="http://www.w3.org/2000/svg")" + attribute("width", width) +
         attribute("height", height) + " viewBox=\"0 0 " + std::to_string(width) + " " +
         std::to_string(height) + R"(" font-family="sans-serif" font-size="13" fill="#1c1c1c">)" +
         "\n<title>" + title + "</title>\n<rect width=\"100%\" height=\"100%\" fill=\"white\"/>\n";
}

}  // namespace nqueens::svg
