// `sweep --for`: a row for each choice, written so that a later run can go on from them.
#pragma once

#include "commands.hpp"
#include "nimcert/api/search_family.hpp"
#include "nimcert/render/sweep_rows.hpp"

namespace nimcert::cli {

/// Finds the result of each row.
class RowSolver {
 public:
  RowSolver(const Arguments& arguments, api::SearchFamily::Question question);
  virtual ~RowSolver() = default;

  /// Its certificate is there before its result. Throws Stopped when the time is up.
  virtual std::string result(std::size_t row) = 0;
  /// The folder is this sweep's own, so a certificate need not be checked.
  [[nodiscard]] virtual bool lacks_certificate(std::size_t row,
                                               const std::string& result) const = 0;
  /// Equal for two sweeps whose rows mean the same.
  [[nodiscard]] virtual std::string identity() const = 0;

  [[nodiscard]] const api::SearchFamily& family() const { return family_; }

 protected:
  /// None without --certs.
  [[nodiscard]] std::optional<std::string> certificate_of(std::size_t row) const;

 private:
  api::SearchFamily family_;
  std::optional<std::string> folder_;
};

/// Returns the results of all the rows; under mpirun, only to the leader.
std::vector<std::string> sweep_rows(const Arguments& arguments, RowSolver& solver,
                                    render::SweepRows::Answer answer);

}  // namespace nimcert::cli
