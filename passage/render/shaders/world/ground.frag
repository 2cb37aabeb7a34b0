// Water, a dark plain or distant cloud. Each gives back the glow of the air, most at a glancing
// angle, and so melts into the horizon.

#include "frame.glsl"
#include "dither.glsl"
#include "world/air.glsl"

uniform sampler2D noise;

in vec3 ray;
out vec4 colour;

const float POOL_LIGHT = 0.2, POOL_RADIUS = 30.0;  // the car lights the water under it; metres
const vec2 RIPPLES = vec2(3.0, 6.0);  // tiles of noise in a CLOUD_TILE, in x and z
const float WATER_GLOW = 0.045, CLOUD_GLOW = 0.1;  // their own light
const float WATER_FINENESS = 0.5, CLOUD_FINENESS = 0.03;  // of their patterns, per metre

// The share of the sky's light that is given back: straight down, and at a glancing angle.
const vec2 PLAIN_SHEEN = vec2(0.25, 0.95), WATER_SHEEN = vec2(0.5, 0.95);

const float TILT = 0.9;  // how far a wave shifts the mirrored sky
const float GLINT = 3.5;  // how much a wave brightens the water's own light

void main() {
    float scale = inversesqrt(dot(ray, ray)), fall = 0.001 - ray.y * scale;
    float range = frame.height / fall;
    vec2 spot = (frame.over.zw + ray.xz * (scale * range)) / CLOUD_TILE;

    // One read serves water or cloud, so the pattern fades out and in as one becomes the other. It
    // also fades far off, where a pixel covers more of the ground than it can bear.
    bool isCloud = frame.clouds > 0.5;
    vec4 pattern = texture(noise, isCloud ? spot : spot * RIPPLES) - 0.5;
    float footprint = range * pixel() / fall;
    float fineness = isCloud ? CLOUD_FINENESS : WATER_FINENESS;
    float detail = abs(2.0 * frame.clouds - 1.0) / (1.0 + footprint * fineness);
    float wave = detail * (isCloud ? pattern.r : frame.mirror * pattern.b);

    float glancing = 1.0 - fall;
    glancing *= glancing * glancing;
    float sheen = mix(PLAIN_SHEEN.x, PLAIN_SHEEN.y, glancing * glancing);
    sheen = mix(sheen, mix(WATER_SHEEN.x, WATER_SHEEN.y, glancing), frame.mirror);
    vec3 light = airglow(fall * (1.0 - TILT * wave), ray.z * scale) * sheen;
    float pool = POOL_LIGHT / (1.0 + range * range / (POOL_RADIUS * POOL_RADIUS));
    float own = frame.mirror * (WATER_GLOW + pool) + frame.clouds * CLOUD_GLOW;
    light += frame.lowSky * (own * (1.0 - glancing) * (1.0 + GLINT * wave));
    colour = vec4(light + dither(gl_FragCoord.xy), 1.0) * frame.ground;
}
