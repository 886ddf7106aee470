#include "../runtime.h"

#if MYRIAD_API == 2021

const float tabColors[12][4] = {
    {1, 0, 0, 1},
    {1, 165 / 255.0F, 0, 1},
    {1, 1, 0, 1},
    {0, 1, 0, 1},
    {0, 0, 1, 1},
    {70 / 255.0F, 130 / 255.0F, 180 / 255.0F, 1},
    {208 / 255.0F, 32 / 255.0F, 144 / 255.0F, 1},
    {0.5F, 0.5F, 0.5F, 1},
    {250 / 255.0F, 0.5F, 0.456F, 1},
    {140 / 255.0F, 0.5F, 0.5F, 1},
    {250 / 255.0F, 215 / 255.0F, 0, 1},
    {24 / 255.0F, 139 / 255.0F, 24 / 255.0F, 1},
};

Color myriad::detail::paletteColor(int number) {
    const int index = number % int(std::size(tabColors));
    if (index < 0) {
        warnOnce("palette", "the colour " + std::to_string(number) + " lies before the palette, and is taken as black");
        return {0.0F, 0.0F, 0.0F, 1.0F};
    }
    const float *channels = tabColors[index];
    return {channels[0], channels[1], channels[2], channels[3]};
}

uint32_t myriad::detail::rgbOf(const Color &color) {
    uint32_t rgb = 0;
    for (int channel = 0; channel < 3; channel++) {
        const float level = std::round(color[channel] * 255);
        rgb = rgb << 8 | (level > 0 ? uint32_t(std::min(level, 255.0F)) : 0);
    }
    return rgb;
}

std::ostream &operator<<(std::ostream &out, const Color &color) {
    return out << '(' << color[0] << ',' << color[1] << ',' << color[2] << ',' << color[3] << ')';
}

#else

const std::string ColorNames[NB_COLORS] = {
    "RED",   "ORANGE", "YELLOW",    "GREEN",    "CYAN",      "BLUE",       "WHITE",    "MAGENTA",   "PINK",   "GOLD",
    "BROWN", "GREY",   "LIGHTGREY", "DARKGREY", "DARKGREEN", "LIGHTGREEN", "DARKBLUE", "LIGHTBLUE", "PURPLE", "BLACK",
};

Color myriad::detail::paletteColor(int number) { return Colors[m_mod(number, NB_COLORS)]; }

uint32_t myriad::detail::rgbOf(const Color &color) { return color[0] << 16 | color[1] << 8 | color[2]; }

std::ostream &operator<<(std::ostream &out, const Color &color) {
    return out << '(' << int(color[0]) << ',' << int(color[1]) << ',' << int(color[2]) << ')';
}

#endif
