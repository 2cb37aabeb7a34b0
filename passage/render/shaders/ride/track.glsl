// The track in cross-section, with the rider's eye above it:
//
//         rail o-----------o rail
//                \       /         a tie
//                  \   /
//                    O spine

const float GAUGE = 1.1;  // m between the rails

// `x` runs from -1 at the left rail to 1 at the right, and `height` is metres above them.
vec3 onTrack(Station s, float x, float height) {
    return s.axis + inPlane(s, vec2(x * GAUGE / 2.0, height - s.drop));
}

// It lies shallow on the solid style's floor.
vec3 spine(Station s) {
    return onTrack(s, 0.0, mix(-0.5, -0.14, frame.solid));
}

// From the seat the track runs to much the same spot of the view all night, so it dims on its way there.
float trackFade(Station s) {
    return 1.0 - 0.42 * (1.0 - frame.outside) * smoothstep(5.0, 25.0, length(s.axis));
}

// Ties, or anything else that lies across the track at every station.
Series seriesOfTies(Station s) {
    vec3 middle = onTrack(s, 0.0, 0.0);
    return rings(middle, motion(middle), onwardsAt(s) * STEP, 0.5 * GAUGE, companyAt(s));
}

const float CAR_ROWS = 1.9;  // from the nose of one car to the next
const float SEAT_ROWS = 0.9;  // from the nose of the first back to the rider

// The position of the tail of the train.
float trainEnd() {
    return frame.train + SEAT_ROWS - CAR_ROWS * float(CARS);
}
