// The backdrop: air and nebula above the horizon, and below it water, plain, cloud or more space.
//
// One read of the noise serves each pixel, as nebula or as ground. Where a place gives way to one
// that reads it differently, the pattern fades out and in again.

#include "frame.glsl"
#include "dither.glsl"
#include "world/air.glsl"

uniform sampler2D noise;  // see noise.py

in vec3 ray;
in vec2 wheeled;

out vec4 colour;

const float RIPPLE_TILES = 3.0;  // in one of cloud

vec3 nebula(vec4 pattern) {
    float gas = max(pattern.r - 0.36, 0.0);
    gas *= gas * (1.1 + 2.2 * pattern.a);
    return frame.nebula * gas * mix(frame.highSky, frame.lowSky, smoothstep(0.42, 0.68, pattern.g));
}

void main() {
    float scale = inversesqrt(dot(ray, ray)), rise = abs(ray.y) * scale, ahead = ray.z * scale;
    bool isGround = ray.y < 0.0 && frame.ground > 0.5, isCloud = frame.clouds > 0.5;
    float range = frame.height / (rise + 0.001);
    vec2 onGround = (frame.over.zw + ray.xz * (scale * range)) / CLOUD_TILE;
    vec2 onDome = wheeled * (0.75 * scale / (1.0 + rise)) + 0.2 * scale * ray.y;
    vec4 pattern = texture(noise, isGround ? onGround * (isCloud ? 1.0 : RIPPLE_TILES) : onDome);

    // Far off, a pixel covers more of the ground than its pattern can bear.
    float settled = abs(2.0 * frame.ground - 1.0) * abs(2.0 * frame.clouds - 1.0);
    float footprint = range * pixel() / (rise + 0.001);
    float detail = settled / (1.0 + footprint * (isCloud ? 0.03 : 0.35));

    vec3 light;
    if (isGround) {
        float wave = (pattern.b - 0.5) * detail * frame.mirror, glancing = 1.0 - rise;
        glancing *= glancing * glancing;
        float sheen = mix(0.3 + 0.6 * glancing * glancing, 0.55 + 0.4 * glancing, frame.mirror);
        light = airglow(rise * (1.0 + 1.3 * wave), ahead) * (sheen * (1.0 + 1.2 * wave));
        light += frame.lowSky * (0.9 * wave * max(wave, 0.0));
        float billow = 0.35 + 1.2 * (pattern.r - 0.5) * detail;
        light += frame.clouds * (1.0 - glancing * glancing) * billow * 0.2 * frame.highSky;
    } else {
        float thinned = ray.y < 0.0 ? max(1.0 - 2.0 * frame.ground, 0.0) : 1.0;
        thinned *= mix(1.0, min(5.0 * rise, 1.0), frame.ground);
        light = airglow(rise, ahead) + nebula(pattern) * thinned;
    }
    if (ray.y < 0.0) light = mix(airglow(rise, ahead), light, abs(2.0 * frame.ground - 1.0));
    colour = vec4(light + dither(gl_FragCoord.xy), 1.0);
}
