// Water, a dark plain or distant cloud. Each gives back the glow of the air, most at a glancing
// angle, and so melts into the horizon.

#include "frame.glsl"
#include "dither.glsl"
#include "world/air.glsl"

uniform sampler2D noise;

in vec3 ray;
out vec4 colour;

const vec2 POOL = vec2(0.2, 30.0);  // of light on the water under the car: at most; and its metres
const vec2 RIPPLES = vec2(3.0, 6.0);  // tiles of noise in a CLOUD_TILE: they run across the way
const vec2 OWN_GLOW = vec2(0.045, 0.1);  // of water, and of cloud
const vec2 FINENESS = vec2(0.5, 0.03);  // of their patterns, per metre
const vec2 PLAIN_SHEEN = vec2(0.25, 0.7), WATER_SHEEN = vec2(0.5, 0.45);  // least, and gain
const float TILT = 0.9, GLINT = 3.5;  // what a wave does to the mirrored sky, and to the glow

void main() {
    float scale = inversesqrt(dot(ray, ray)), fall = 0.001 - ray.y * scale;
    float range = frame.height / fall;
    vec2 spot = (frame.over.zw + ray.xz * (scale * range)) / CLOUD_TILE;

    // One read serves water or cloud, so the pattern fades out and in as one becomes the other. It
    // also fades far off, where a pixel covers more of the ground than it can bear.
    bool isCloud = frame.clouds > 0.5;
    vec4 pattern = texture(noise, isCloud ? spot : spot * RIPPLES) - 0.5;
    float footprint = range * pixel() / fall;
    float fineness = isCloud ? FINENESS.y : FINENESS.x;
    float detail = abs(2.0 * frame.clouds - 1.0) / (1.0 + footprint * fineness);
    float wave = detail * (isCloud ? pattern.r : frame.mirror * pattern.b);

    float glancing = 1.0 - fall;
    glancing *= glancing * glancing;
    float sheen = PLAIN_SHEEN.x + PLAIN_SHEEN.y * glancing * glancing;
    sheen = mix(sheen, WATER_SHEEN.x + WATER_SHEEN.y * glancing, frame.mirror);
    vec3 light = airglow(fall * (1.0 - TILT * wave), ray.z * scale) * sheen;
    float own = frame.mirror * (OWN_GLOW.x + POOL.x / (1.0 + range * range / (POOL.y * POOL.y)));
    own += OWN_GLOW.y * frame.clouds;
    light += frame.lowSky * (own * (1.0 - glancing) * (1.0 + GLINT * wave));
    colour = vec4(light + dither(gl_FragCoord.xy), 1.0) * frame.ground;
}
