#include "engine/estimation/lab/sparse_regression.h"

namespace twintrack::lab {

Eigen::MatrixXd windowedMeans(const Eigen::MatrixXd& rows, int width) {
    Eigen::RowVectorXd window(width);
    for (int i = 0; i < width; ++i)
        window[i] = std::pow((i + 1) * (width - i), 2);
    window /= window.sum();
    const int stride = std::max(width / 2, 1);
    Eigen::MatrixXd means(rows.rows() / stride + 1, rows.cols());
    Eigen::Index count = 0;
    for (Eigen::Index first = 0; first + width <= rows.rows(); first += stride) {
        means.row(count) = window.lazyProduct(rows.middleRows(first, width));
        count += means.row(count).allFinite() ? 1 : 0;
    }
    return means.topRows(count);
}

Eigen::VectorXd sparseCoefficients(const Eigen::MatrixXd& terms, const Eigen::VectorXd& rate,
                                   const Eigen::VectorXd& thresholds) {
    constexpr double ridge = 1e-6; // of a column's squared size, so that terms that are the same can be told apart
    const NormalEquations model(terms, rate);
    Eigen::MatrixXd gram = model.hessian;
    gram.diagonal() *= 1 + ridge;
    std::vector<Eigen::Index> kept;
    for (Eigen::Index i = 0; i < terms.cols(); ++i)
        if (gram(i, i) > 0)
            kept.push_back(i);
    Eigen::VectorXd coefficients = Eigen::VectorXd::Zero(terms.cols());
    while (!kept.empty()) {
        const Eigen::MatrixXd inverse = inverseOf(gram(kept, kept));
        const Eigen::VectorXd solution = inverse * Eigen::VectorXd(model.gradient(kept));
        Eigen::Index weakest = 0;
        const double loss =
            (solution.cwiseQuotient(thresholds(kept)).cwiseAbs2().cwiseQuotient(inverse.diagonal())).minCoeff(&weakest);
        if (loss > rate.squaredNorm()) {
            coefficients(kept) = solution;
            break;
        }
        kept.erase(kept.begin() + weakest);
    }
    return coefficients;
}

} // namespace twintrack::lab
