#include "core/encoding.h"

#include "core/input_error.h"
#include "core/phrase.h"
#include "core/text.h"

#include <uchardet/uchardet.h>
#include <unicode/ucnv.h>
#include <unicode/unistr.h>
#include <unicode/ustring.h>

#include <map>
#include <memory>
#include <optional>
#include <utility>

namespace mohreh::core {
namespace {

// ICU lacks two common names. For the others, files hold the larger set that Windows made of each.
std::string icuNameOf(const std::string& encoding) {
    static const std::map<std::string, std::string> names{
        {"cp720", "windows-720"},  {"uhc", "windows-949"}, {"cp949", "windows-949"},
        {"euc-kr", "windows-949"}, {"gb2312", "gbk"},      {"iso-8859-1", "windows-1252"}};
    const auto found = names.find(lowered(encoding));
    return found != names.end() ? found->second : encoding;
}

// Decodes a stream whose chunks may end inside a character.
class Converter {
public:
    Converter(const std::string& encoding, UConverterToUCallback onDamage) {
        UErrorCode status = U_ZERO_ERROR;
        converter_.adoptInstead(ucnv_open(icuNameOf(encoding).c_str(), &status));
        ucnv_setToUCallBack(converter_.getAlias(), onDamage, nullptr, nullptr, nullptr, &status);
    }

    // None if the encoding is not known, or the text is damaged.
    std::optional<std::string> decode(std::string_view bytes, bool last) {
        std::u16string units(2 * bytes.size() + 8, 0);
        char16_t* end = units.data();
        const char* next = bytes.data();
        UErrorCode status = U_ZERO_ERROR;
        ucnv_toUnicode(converter_.getAlias(), &end, end + units.size(), &next, next + bytes.size(),
                       nullptr, static_cast<UBool>(last), &status);
        if (U_FAILURE(status))
            return std::nullopt;
        std::string text;
        icu::UnicodeString(units.data(), static_cast<int>(end - units.data())).toUTF8String(text);
        return text;
    }

private:
    icu::LocalUConverterPointer converter_;
};

// Text without a byte order mark is UTF-16 if a Latin letter is among its first two.
const char* wideEncodingOf(std::string start) {
    start.resize(4, ' ');
    UErrorCode status = U_ZERO_ERROR;
    if (const char* marked = ucnv_detectUnicodeSignature(start.data(), 4, nullptr, &status))
        return start.starts_with('\0') || start.find_first_of("\xFE\xFF") == 0 ? marked : nullptr;
    const auto hasLatinAt = [&](std::size_t low) {
        return (start[low] != 0 && start[1 - low] == 0 && (start[2] != 0 || start[3] != 0)) ||
               (start[2 + low] != 0 && start[3 - low] == 0 && start[0] != 0 && start[1] != 0);
    };
    if (hasLatinAt(0))
        return "UTF-16LE";
    return hasLatinAt(1) ? "UTF-16BE" : nullptr;
}

class AsciiCompatibleStream {
public:
    explicit AsciiCompatibleStream(std::function<std::string()> source)
        : source_(std::move(source)) {}

    std::string operator()() {
        std::string bytes = std::exchange(started_, true) ? read() : readStart();
        if (!converter_)
            return bytes;
        for (;; bytes = read()) {
            const auto text = converter_->decode(bytes, ended_);
            if (!text)
                throw InputError(0, core::tr("the {0} text is damaged").with(encoding_));
            if (!text->empty() || ended_)
                return *text;
        }
    }

private:
    // A terminal would wait for a second end of input, so none is asked for.
    std::string read() {
        std::string bytes = ended_ ? std::string() : source_();
        ended_ = bytes.empty();
        return bytes;
    }

    // Only a few bytes are waited for, since whoever sends a line may want its answer first.
    std::string readStart() {
        constexpr std::size_t sampleBytes = 4;
        std::string bytes;
        while (bytes.size() < sampleBytes && !ended_)
            bytes += read();
        encoding_ = wideEncodingOf(bytes.substr(0, sampleBytes));
        if (encoding_ != nullptr)
            converter_ = std::make_shared<Converter>(encoding_, UCNV_TO_U_CALLBACK_STOP);
        return bytes;
    }

    std::function<std::string()> source_;
    const char* encoding_ = nullptr;
    std::shared_ptr<Converter> converter_;
    bool started_ = false;
    bool ended_ = false;
};

} // namespace

bool isUtf8(std::string_view bytes) {
    UErrorCode status = U_ZERO_ERROR;
    u_strFromUTF8(nullptr, 0, nullptr, bytes.data(), static_cast<int>(bytes.size()), &status);
    return status != U_INVALID_CHAR_FOUND;
}

bool isKnownEncoding(const std::string& name) {
    return fitsEncoding("", name);
}

bool fitsEncoding(std::string_view bytes, const std::string& encoding) {
    // To ICU, no name means the system's encoding, and one with a slash a file to load.
    return !encoding.empty() && encoding.find_first_of("/\\,") == std::string::npos &&
           Converter(encoding, UCNV_TO_U_CALLBACK_STOP).decode(bytes, true);
}

std::string toUtf8(std::string_view bytes, const std::string& encoding) {
    return Converter(encoding, UCNV_TO_U_CALLBACK_SUBSTITUTE).decode(bytes, true).value();
}

std::string proposedEncoding(std::string_view bytes) {
    const std::unique_ptr<uchardet, decltype(&uchardet_delete)> detector(uchardet_new(),
                                                                         uchardet_delete);
    uchardet_handle_data(detector.get(), bytes.data(), bytes.size());
    uchardet_data_end(detector.get());
    const std::string name = lowered(uchardet_get_charset(detector.get()));
    return isKnownEncoding(name) ? name : "windows-1252";
}

std::function<std::string()> asciiCompatible(std::function<std::string()> source) {
    return AsciiCompatibleStream(std::move(source));
}

} // namespace mohreh::core
