// The night air, and a nebula behind it.

#include "frame.glsl"
#include "dither.glsl"
#include "world/air.glsl"

uniform sampler2D noise;  // see noise.py

in vec3 ray;
in vec2 wheeled;

out vec4 colour;

const float TILES = 0.6;  // of noise, from the zenith to the horizon
const float CLEAR = 0.36;  // the noise below which there is no gas
const float THIN_GAS = 0.45, THICKENING = 1.2;  // thick gas shines out of proportion
const float BETWEEN_FILAMENTS = 0.6;  // its light there, against 1.6 on the brightest
const float HAZE = 0.2;  // the rise below which the ground's haze hides it

// The share of the sky's light that the ground gives back: straight down, and at a glancing angle.
const vec2 PLAIN_SHEEN = vec2(0.25, 0.95), WATER_SHEEN = vec2(0.5, 0.95);

void main() {
    float scale = inversesqrt(dot(ray, ray)), rise = abs(ray.y) * scale;
    float height = MIRROR == 0 ? ray.y * scale : rise;
    vec4 pattern = texture(noise, wheeled * (TILES * scale / (1.0 + rise)) + 0.2 * height);
    float gas = max(0.4 * pattern.r + 0.6 * pattern.g - CLEAR, 0.0);
    gas *= (THIN_GAS + THICKENING * gas) * (BETWEEN_FILAMENTS + pattern.a);
    gas *= frame.nebula * min(rise / HAZE + 1.0 - frame.ground, 1.0);
    vec3 nebula = gas * mix(frame.highSky, frame.lowSky, clamp(3.0 * pattern.r - 1.0, 0.0, 1.0));
    vec3 light = airglow(rise, ray.z * scale) + nebula;
    if (MIRROR != 0) {
        float glancing = (1.0 - rise) * (1.0 - rise) * (1.0 - rise);
        float plain = mix(PLAIN_SHEEN.x, PLAIN_SHEEN.y, glancing * glancing);
        light *= mix(plain, mix(WATER_SHEEN.x, WATER_SHEEN.y, glancing), frame.mirror);
    }
    colour = vec4(light + dither(gl_FragCoord.xy), 1.0);
}
