#pragma once

/// The papers behind the methods, as reports list them.
namespace chronoscope::cited {

inline constexpr auto nushi =
    "Nushi E, Douillard FP, Selby K, Blount BA, Pennington OJ, Minton NP, Lindström M, Honkela A. "
    "A supervised Bayesian method for time (re)annotation of transcriptomics data.";
inline constexpr auto smyth =
    "Smyth GK (2004). Linear models and empirical Bayes methods for assessing differential expression "
    "in microarray experiments. Stat Appl Genet Mol Biol 3:3.";
inline constexpr auto voom =
    "Law CW, Chen Y, Shi W, Smyth GK (2014). voom: precision weights unlock linear model analysis tools "
    "for RNA-seq read counts. Genome Biol 15:R29.";
inline constexpr auto goalie =
    "Ramakrishnan N et al. (2010). Reverse engineering dynamic temporal models of biological "
    "processes and their relationships. Proc Natl Acad Sci USA.";
inline constexpr auto benjamini =
    "Benjamini Y, Hochberg Y (1995). Controlling the false discovery rate. J R Stat Soc B 57:289–300.";

inline constexpr auto singh =
    "Singh R, Palmer N, Gifford D, Berger B, Bar-Joseph Z (2005). Active learning for sampling in time-series "
    "experiments with application to gene expression analysis. Proc 22nd Int Conf Machine Learning.";

} // namespace chronoscope::cited
