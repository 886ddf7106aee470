// Colours of modules, and of text in a terminal.
#pragma once

#include "geometry.h"

#if MYRIAD_API == 2021

// A colour whose channels are fractions of 1.
class Color {
public:
    float rgba[4] = {};

    constexpr Color() = default;
    constexpr Color(float red, float green, float blue, float alpha = 1) : rgba{red, green, blue, alpha} {}
    // Takes whole numbers up to 255.
    constexpr Color(unsigned short red, unsigned short green, unsigned short blue, unsigned short alpha, bool)
        : rgba{float(red) / 255, float(green) / 255, float(blue) / 255, float(alpha) / 255} {}

    void set(float red, float green, float blue, float alpha = 1) { *this = Color(red, green, blue, alpha); }
    float operator[](int channel) const { return rgba[channel]; }
    bool operator==(const Color &other) const { return std::equal(rgba, rgba + 4, other.rgba); }
    bool operator!=(const Color &other) const { return !(*this == other); }
    void glColor() const {}
};

namespace myriad::detail {
// Converts a colour that is written as 0xRRGGBB.
constexpr Color colorOf(uint32_t rgb) { return Color(rgb >> 16 & 255, rgb >> 8 & 255, rgb & 255, 255, true); }
} // namespace myriad::detail

inline constexpr Color LIGHTGREEN(0.75F, 1, 0.25F);
inline constexpr Color GREY(0.5F, 0.5F, 0.5F);
inline constexpr Color LIGHTGREY(0.75F, 0.75F, 0.75F);
inline constexpr Color DARKGREY(0.25F, 0.25F, 0.25F);
inline constexpr Color ORANGE(1, 0.64706F, 0);
inline constexpr Color DARKORANGE(1, 0.549F, 0);
inline constexpr Color BROWN = myriad::detail::colorOf(0x663300);
inline constexpr Color DARKGREEN = myriad::detail::colorOf(0x06F02E);

#else

// A colour whose channels are whole numbers up to 255. Arguments of type float are fractions of 1.
class Color {
public:
    constexpr Color() = default;
    constexpr Color(int red, int green, int blue) : channels{clamped(red), clamped(green), clamped(blue)} {}
    constexpr Color(float red, float green, float blue)
        : Color(int(red * 255.0), int(green * 255.0), int(blue * 255.0)) {}
    Color(const Vector3D &fractions) : Color(fractions[0], fractions[1], fractions[2]) {}

    void set(int red, int green, int blue) { *this = Color(red, green, blue); }
    void set(float red, float green, float blue) { *this = Color(red, green, blue); }
    uint8_t operator[](int channel) const { return channels[channel]; }
    bool operator==(const Color &other) const { return std::equal(channels, channels + 3, other.channels); }
    bool operator!=(const Color &other) const { return !(*this == other); }
    void glColor() const {}
    void glMaterial(unsigned, unsigned, float = 1) const {}

private:
    static constexpr uint8_t clamped(int value) { return uint8_t(std::clamp(value, 0, 255)); }

    uint8_t channels[3] = {};
};

namespace myriad::detail {
// Converts a colour that is written as 0xRRGGBB.
constexpr Color colorOf(uint32_t rgb) { return {int(rgb >> 16 & 255), int(rgb >> 8 & 255), int(rgb & 255)}; }
} // namespace myriad::detail

inline constexpr Color LIGHTGREEN = myriad::detail::colorOf(0xC0FF40);
inline constexpr Color GREY = myriad::detail::colorOf(0x808080);
inline constexpr Color LIGHTGREY = myriad::detail::colorOf(0xC0C0C0);
inline constexpr Color DARKGREY = myriad::detail::colorOf(0x404040);
inline constexpr Color ORANGE = myriad::detail::colorOf(0xFFA500);
inline constexpr Color BROWN = myriad::detail::colorOf(0x994C00);
inline constexpr Color DARKGREEN = myriad::detail::colorOf(0x009900);
inline constexpr Color DARKBLUE = myriad::detail::colorOf(0x000099);
inline constexpr Color PURPLE = myriad::detail::colorOf(0x800080);

#endif

inline constexpr Color BLACK = myriad::detail::colorOf(0x000000);
inline constexpr Color WHITE = myriad::detail::colorOf(0xFFFFFF);
inline constexpr Color RED = myriad::detail::colorOf(0xFF0000);
inline constexpr Color GREEN = myriad::detail::colorOf(0x00FF00);
inline constexpr Color BLUE = myriad::detail::colorOf(0x0000FF);
inline constexpr Color YELLOW = myriad::detail::colorOf(0xFFFF00);
inline constexpr Color CYAN = myriad::detail::colorOf(0x00FFFF);
inline constexpr Color MAGENTA = myriad::detail::colorOf(0xFF00FF);
inline constexpr Color LIGHTBLUE = myriad::detail::colorOf(0xADD8E6);
inline constexpr Color GOLD = myriad::detail::colorOf(0xFFD700);
inline constexpr Color PINK = myriad::detail::colorOf(0xFFC0CB);

#if MYRIAD_API == 2021

#define NB_COLORS 9
inline constexpr Color Colors[NB_COLORS] = {RED, ORANGE, YELLOW, GREEN, CYAN, BLUE, WHITE, MAGENTA, PINK};

// The palette of setColor(int).
extern const float tabColors[12][4];

#else

// The palette of setColor(int).
#define NB_COLORS 20
inline constexpr Color Colors[NB_COLORS] = {RED,       ORANGE,     YELLOW,   GREEN,     CYAN,   BLUE,      WHITE,
                                            MAGENTA,   PINK,       GOLD,     BROWN,     GREY,   LIGHTGREY, DARKGREY,
                                            DARKGREEN, LIGHTGREEN, DARKBLUE, LIGHTBLUE, PURPLE, BLACK};
extern const std::string ColorNames[NB_COLORS];

#endif

std::ostream &operator<<(std::ostream &out, const Color &color);

namespace myriad::detail {
// Returns a colour as 0xRRGGBB.
uint32_t rgbOf(const Color &color);
// Returns the colour with a number in the palette, which repeats.
Color paletteColor(int number);
} // namespace myriad::detail

// The escape sequences of ANSI terminals. A leading B is for bold, and BG_ for the background.
class TermColor {
    // A code acts as a std::string, and costs nothing at the start of a program.
    struct Code {
        const char *text;

        operator std::string() const { return text; }
        const char *c_str() const { return text; }
        friend std::ostream &operator<<(std::ostream &out, Code code) { return out << code.text; }
        friend std::string operator+(Code code, const std::string &after) { return code.text + after; }
        friend std::string operator+(const std::string &before, Code code) { return before + code.text; }
        friend std::string operator+(Code first, Code second) { return std::string(first.text) + second.text; }
    };

public:
    static constexpr Code Black{"\033[0;30m"}, Red{"\033[0;31m"}, Green{"\033[0;32m"}, Yellow{"\033[0;33m"},
        Blue{"\033[0;34m"}, Magenta{"\033[0;35m"}, Cyan{"\033[0;36m"}, White{"\033[0;37m"};
    static constexpr Code BBlack{"\033[1;30m"}, BRed{"\033[1;31m"}, BGreen{"\033[1;32m"}, BYellow{"\033[1;33m"},
        BBlue{"\033[1;34m"}, BMagenta{"\033[1;35m"}, BCyan{"\033[1;36m"}, BWhite{"\033[1;37m"};
    static constexpr Code BG_Black{"\033[0;40m"}, BG_Red{"\033[0;41m"}, BG_Green{"\033[0;42m"}, BG_Yellow{"\033[0;43m"},
        BG_Blue{"\033[0;44m"}, BG_Magenta{"\033[0;45m"}, BG_Cyan{"\033[0;46m"}, BG_White{"\033[0;47m"};
    static constexpr Code BG_BBlack{"\033[1;40m"}, BG_BRed{"\033[1;41m"}, BG_BGreen{"\033[1;42m"},
        BG_BYellow{"\033[1;43m"}, BG_BBlue{"\033[1;44m"}, BG_BMagenta{"\033[1;45m"}, BG_BCyan{"\033[1;46m"},
        BG_BWhite{"\033[1;47m"};
    static constexpr Code Reset{"\033[0m"};
    static constexpr Code SchedulerColor = BGreen, LifecycleColor = BYellow, ErrorColor = BRed;
};
