#pragma once

#include "trainer/othello/self_play.h"

#include <span>

namespace mohreh::trainer {

// The Othello network in floats, as it learns. It holds no pointers, so its bytes are a checkpoint,
// and it is too large for the stack.
class Student {
public:
    // On a student that is all zero.
    void startLearning();
    // The same, but it goes on from weights that have learned already.
    void startFrom(const othello::Network& network);
    // One pass of stochastic gradient descent, with steps scaled by `pace`. Gives
    // the mean error.
    float learn(std::span<const Lesson> lessons, float pace);
    // All but the spreads. The weights are averages of late ones, which lack the noise of each
    // step.
    void writeTo(othello::Network& network) const;

private:
    using Network = othello::Network;

    template <int Size>
    struct alignas(64) Vector : std::array<float, Size> {
        void add(const Vector& other, float factor = 1);
        float dot(const Vector& other) const;
    };
    using Row = Vector<Network::width>;
    using Products = Vector<Network::products>;
    using Hidden = Vector<Network::hiddenWidth>;
    using Views = std::array<Row, othello::symmetries>;

    struct Head {
        std::array<Products, Network::hiddenWidth> hidden;
        Hidden hiddenBiases;
        Hidden fromHidden;
        Products fromProducts;
        Hidden bias; // in the first place
    };
    struct HeadInTraining {
        Head weights;
        Head average;
        Head slope;
        Head momentum;
        Head variance;
        int lessons;
    };
    // The rows of the table that a position reads.
    struct Rows {
        std::array<std::array<int, othello::shapeCount>, othello::symmetries> byView;
        std::array<int, 3> shared;
    };

    static Rows rowsOf(const othello::Position& position);
    void setSteps(std::span<const Lesson> lessons, float pace);
    float learn(const Lesson& lesson, const Rows& rows, const Rows& coming, float pace);
    void decay(float factor);
    void average(float share);
    Views viewsOf(const Rows& rows, const Rows& coming) const;
    // Gives the error, and sets how each product should change.
    static float learnHead(HeadInTraining& head, const Products& products, float target,
                           Products& pull);
    void learnRows(const Rows& rows, const Views& views, const Products& pull);
    static void step(HeadInTraining& head, float pace);

    std::array<Row, Network::rowCount> table_;
    std::array<Row, Network::rowCount> averageTable_;
    // A row's step is the smaller, the more often it is read.
    std::array<float, Network::rowCount> steps_;
    std::array<float, Network::rowCount> reads_;
    float lessonsRead_;
    Products meanSquarePull_;
    std::array<HeadInTraining, 64> heads_;
};

} // namespace mohreh::trainer
