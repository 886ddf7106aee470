// The exceptions that the simulator throws, and that programs derive their own from.
#pragma once

#include "geometry.h"

namespace BaseSimulator {

class VisibleSimException : public std::exception {
public:
    VisibleSimException() = default;
    VisibleSimException(std::string message);
    VisibleSimException(const std::string &message, const std::string &origin);
    const char *what() const noexcept override { return m_msg.c_str(); }

protected:
    std::string m_msg;
};

class ParsingException : public VisibleSimException {
public:
    ParsingException(const std::string &reason = "the configuration is wrong") : VisibleSimException(reason) {}
};

class CLIParsingError : public VisibleSimException {
public:
    CLIParsingError(const std::string &reason = "the command line is wrong") : VisibleSimException(reason) {}
};

class NotImplementedException : public VisibleSimException {
public:
    NotImplementedException(const std::string &feature = "this feature");
};

class InvalidArgumentException : public VisibleSimException {
public:
    InvalidArgumentException(const std::string &function = "a function", const std::string &argument = "");
};

class OutOfLatticeInsertionException : public VisibleSimException {
public:
    OutOfLatticeInsertionException(const Cell3DPosition &cell);
};

class DoubleInsertionException : public VisibleSimException {
public:
    DoubleInsertionException(const Cell3DPosition &cell);
};

} // namespace BaseSimulator
