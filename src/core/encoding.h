#pragma once

#include <functional>
#include <string>
#include <string_view>

// The libraries that turn bytes into text: ICU decodes them, and uchardet proposes an encoding.
namespace mohreh::core {

bool isUtf8(std::string_view bytes);
bool isKnownEncoding(const std::string& name);
// Whether the encoding is known, and has a character for all of the bytes.
bool fitsEncoding(std::string_view bytes, const std::string& encoding);

// The encoding must be known. Bytes that it lacks become U+FFFD.
std::string toUtf8(std::string_view bytes, const std::string& encoding);
// Always a known one. For a few words it is often wrong.
std::string proposedEncoding(std::string_view bytes);

// A stream that can be cut into lines byte by byte: UTF-16 and UTF-32 become UTF-8, and others
// pass unchanged. An empty chunk ends either stream. Reading throws InputError for damaged text.
std::function<std::string()> asciiCompatible(std::function<std::string()> source);

} // namespace mohreh::core
