#pragma once

#include "trainer/othello/self_play.h"

#include <span>

namespace mohreh::trainer {

// The Othello network in floats, as it learns.
class Student {
public:
    Student();

    // One pass of stochastic gradient descent, with steps scaled by `pace`. Gives the mean error.
    float learn(std::span<const Lesson> lessons, float pace);
    // All but the spreads.
    void writeTo(othello::Network& network) const;

private:
    static constexpr int width = othello::Network::width;
    static constexpr int rowsPerView = othello::shapeCount + 1;

    struct alignas(64) Vector : std::array<float, width> {
        void add(const Vector& other, float factor = 1);
        float dot(const Vector& other) const;
    };
    struct Head {
        std::array<Vector, width> hidden; // by input
        Vector hiddenBiases;
        Vector fromHidden;
        Vector fromViews;
        Vector bias; // in the first place
    };
    struct HeadInTraining {
        Head weights;
        Head slope;
        Head momentum;
        Head variance;
        int lessons = 0;
    };
    // The rows of the table that a position reads.
    struct Rows {
        std::array<std::array<int, rowsPerView>, othello::symmetries> byView;
        std::array<int, 3> shared;
    };

    Rows rowsOf(const othello::Position& position);
    float learn(const Lesson& lesson, const Rows& rows, float pace);
    static void step(HeadInTraining& head, float pace);

    core::ZeroedArray<Vector> table_;
    // A row's step is the smaller, the more often it is read.
    std::vector<float> steps_;
    std::vector<float> reads_;
    float lessonsRead_ = 0;
    std::vector<HeadInTraining> heads_;
};

} // namespace mohreh::trainer
