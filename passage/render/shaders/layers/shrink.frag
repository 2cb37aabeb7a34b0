// The first step of the bloom: the soft layer at a quarter of its size, less what is dim.

#include "frame.glsl"

uniform sampler2D source;

in vec2 swapped;
out vec4 colour;

const float KNEE = 0.3;  // the brightness of which half is kept

void main() {
    vec2 spot = swapped.yx, texel = 1.0 / vec2(textureSize(source, 0));
    vec3 light = texture(source, spot + texel).rgb + texture(source, spot - texel).rgb;
    texel.x = -texel.x;
    light = (light + texture(source, spot + texel).rgb + texture(source, spot - texel).rgb) / 4.0;
    float brightest = max(light.r, max(light.g, light.b));
    colour = vec4(light * (2.0 * brightest / (brightest + KNEE)), 0.0);
}
