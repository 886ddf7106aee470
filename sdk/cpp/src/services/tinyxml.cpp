#include "../runtime.h"

namespace myriad::detail {

// The tree arrives as tokens. An element's token is followed by its children, and then by an end token.
void readXml(TiXmlNode &parent, std::vector<TiXmlElement *> &elements) {
    enum class Token { end, element, text };
    for (auto token = Token(channel::readInt()); token != Token::end; token = Token(channel::readInt())) {
        if (token == Token::text) {
            parent.LinkEndChild(new TiXmlText(channel::readText()));
            continue;
        }
        auto *element = new TiXmlElement(channel::readText());
        element->row_ = int(channel::readInt());
        for (int64_t count = channel::readInt(); count > 0; count--) {
            const std::string name = channel::readText();
            element->SetAttribute(name, channel::readText());
        }
        parent.LinkEndChild(element);
        elements.push_back(element);
        noteProgress();
        readXml(*element, elements);
    }
}

namespace {

void writeEscaped(std::ostream &out, const std::string &text) {
    for (const char character : text) {
        if (std::strchr("<>&\"", character) != nullptr) {
            out << "&#" << int(character) << ';';
        } else {
            out << character;
        }
    }
}

// Parses a number at the start of a text, as scanf does.
template <class Number, class Parse>
int parseNumber(const std::string &text, Number *result, Parse parse) {
    char *end = nullptr;
    const auto number = parse(text.c_str(), &end);
    if (end == text.c_str()) {
        return TIXML_WRONG_TYPE;
    }
    *result = Number(number);
    return TIXML_SUCCESS;
}

} // namespace
} // namespace myriad::detail

int TiXmlAttribute::QueryIntValue(int *result) const {
    const auto parseDecimal = [](const char *text, char **end) { return std::strtoll(text, end, 10); };
    return myriad::detail::parseNumber(value, result, parseDecimal);
}

int TiXmlAttribute::QueryDoubleValue(double *result) const {
    return myriad::detail::parseNumber(value, result, std::strtod);
}

int TiXmlAttribute::IntValue() const { return int(std::strtol(value.c_str(), nullptr, 10)); }
double TiXmlAttribute::DoubleValue() const { return std::strtod(value.c_str(), nullptr); }

TiXmlNode *TiXmlNode::FirstChild(Name name) const {
    return firstChild == nullptr || name.matches(firstChild->value) ? firstChild : firstChild->NextSibling(name);
}

TiXmlNode *TiXmlNode::LastChild(Name name) const {
    return lastChild == nullptr || name.matches(lastChild->value) ? lastChild : lastChild->PreviousSibling(name);
}

TiXmlNode *TiXmlNode::NextSibling(Name name) const {
    TiXmlNode *node = nextSibling;
    while (node != nullptr && !name.matches(node->value)) {
        node = node->nextSibling;
    }
    return node;
}

TiXmlNode *TiXmlNode::PreviousSibling(Name name) const {
    TiXmlNode *node = previousSibling;
    while (node != nullptr && !name.matches(node->value)) {
        node = node->previousSibling;
    }
    return node;
}

TiXmlElement *TiXmlNode::FirstChildElement(Name name) const {
    const TiXmlNode *node = FirstChild(name);
    if (node == nullptr) {
        return nullptr;
    }
    return node->type == TINYXML_ELEMENT ? node->ToElement() : node->NextSiblingElement(name);
}

TiXmlElement *TiXmlNode::NextSiblingElement(Name name) const {
    const TiXmlNode *node = NextSibling(name);
    while (node != nullptr && node->type != TINYXML_ELEMENT) {
        node = node->NextSibling(name);
    }
    return node != nullptr ? node->ToElement() : nullptr;
}

TiXmlNode *TiXmlNode::IterateChildren(Name name, const TiXmlNode *previous) const {
    return previous == nullptr ? FirstChild(name) : previous->NextSibling(name);
}

// One set of functions serves const and other nodes alike, and so these casts drop the const.
TiXmlElement *TiXmlNode::ToElement() const { return dynamic_cast<TiXmlElement *>(const_cast<TiXmlNode *>(this)); }
TiXmlText *TiXmlNode::ToText() const { return dynamic_cast<TiXmlText *>(const_cast<TiXmlNode *>(this)); }
TiXmlDocument *TiXmlNode::ToDocument() const { return dynamic_cast<TiXmlDocument *>(const_cast<TiXmlNode *>(this)); }
TiXmlDocument *TiXmlNode::GetDocument() const { return parent != nullptr ? parent->GetDocument() : ToDocument(); }

TiXmlNode *TiXmlNode::LinkEndChild(TiXmlNode *child) {
    child->parent = this;
    child->previousSibling = lastChild;
    if (lastChild == nullptr) {
        firstChild = child;
    } else {
        lastChild->nextSibling = child;
    }
    lastChild = child;
    return child;
}

void TiXmlNode::Clear() {
    while (firstChild != nullptr) {
        delete std::exchange(firstChild, firstChild->nextSibling);
    }
    lastChild = nullptr;
}

std::ostream &operator<<(std::ostream &out, const TiXmlNode &node) {
    const TiXmlElement *element = node.ToElement();
    if (node.Type() == TiXmlNode::TINYXML_TEXT) {
        myriad::detail::writeEscaped(out, node.ValueStr());
    } else if (node.Type() == TiXmlNode::TINYXML_DECLARATION) {
        out << "<?xml version=\"" << node.Value() << "\" ?>\n";
    } else if (element != nullptr) {
        out << '<' << node.Value();
        for (const TiXmlAttribute *each = element->FirstAttribute(); each != nullptr; each = each->Next()) {
            out << ' ' << each->Name() << "=\"";
            myriad::detail::writeEscaped(out, each->ValueStr());
            out << '"';
        }
        out << '>';
    }
    for (const TiXmlNode *child = node.FirstChild(); child != nullptr; child = child->NextSibling()) {
        out << *child;
    }
    if (element != nullptr) {
        out << "</" << node.Value() << ">\n";
    }
    return out;
}

TiXmlAttribute *TiXmlElement::find(Name name) const {
    TiXmlAttribute *attribute = attributes.get();
    while (attribute != nullptr && !name.matches(attribute->name)) {
        attribute = attribute->Next();
    }
    return attribute;
}

const char *TiXmlElement::GetText() const {
    return !NoChildren() && FirstChild()->Type() == TINYXML_TEXT ? FirstChild()->Value() : nullptr;
}

const char *TiXmlElement::Attribute(const char *name) const {
    const TiXmlAttribute *attribute = find(name);
    return attribute != nullptr ? attribute->Value() : nullptr;
}

const std::string *TiXmlElement::Attribute(const std::string &name) const {
    const TiXmlAttribute *attribute = find(name);
    return attribute != nullptr ? &attribute->value : nullptr;
}

const char *TiXmlElement::Attribute(const char *name, int *result) const {
    if (result != nullptr) {
        QueryIntAttribute(name, result);
    }
    return Attribute(name);
}

const char *TiXmlElement::Attribute(const char *name, double *result) const {
    if (result != nullptr) {
        QueryDoubleAttribute(name, result);
    }
    return Attribute(name);
}

int TiXmlElement::QueryIntAttribute(Name name, int *result) const {
    const TiXmlAttribute *attribute = find(name);
    return attribute != nullptr ? attribute->QueryIntValue(result) : TIXML_NO_ATTRIBUTE;
}

int TiXmlElement::QueryDoubleAttribute(Name name, double *result) const {
    const TiXmlAttribute *attribute = find(name);
    return attribute != nullptr ? attribute->QueryDoubleValue(result) : TIXML_NO_ATTRIBUTE;
}

int TiXmlElement::QueryUnsignedAttribute(Name name, unsigned *result) const {
    return QueryIntAttribute(name, reinterpret_cast<int *>(result));
}

int TiXmlElement::QueryFloatAttribute(Name name, float *result) const {
    const TiXmlAttribute *attribute = find(name);
    return attribute != nullptr ? myriad::detail::parseNumber(attribute->value, result, std::strtod)
                                : TIXML_NO_ATTRIBUTE;
}

int TiXmlElement::QueryStringAttribute(Name name, std::string *result) const {
    const TiXmlAttribute *attribute = find(name);
    if (attribute == nullptr) {
        return TIXML_NO_ATTRIBUTE;
    }
    *result = attribute->value;
    return TIXML_SUCCESS;
}

int TiXmlElement::QueryBoolAttribute(Name name, bool *result) const {
    std::string word;
    if (QueryStringAttribute(name, &word) != TIXML_SUCCESS) {
        return TIXML_NO_ATTRIBUTE;
    }
    toLowercase(word);
    const bool isTrue = word == "true" || word == "yes" || word == "1";
    if (!isTrue && word != "false" && word != "no" && word != "0") {
        return TIXML_WRONG_TYPE;
    }
    *result = isTrue;
    return TIXML_SUCCESS;
}

void TiXmlElement::SetAttribute(const std::string &name, const std::string &text) {
    std::unique_ptr<TiXmlAttribute> *slot = &attributes;
    while (*slot != nullptr && (*slot)->name != name) {
        slot = &(*slot)->next;
    }
    if (*slot == nullptr) {
        *slot = std::make_unique<TiXmlAttribute>(name, text);
    } else {
        (*slot)->value = text;
    }
}

void TiXmlElement::SetAttribute(const std::string &name, int number) { SetAttribute(name, std::to_string(number)); }

void TiXmlElement::SetDoubleAttribute(const std::string &name, double number) {
    std::ostringstream text;
    text << number;
    SetAttribute(name, text.str());
}

bool TiXmlDocument::LoadFile(const std::string &path) {
    namespace channel = myriad::detail::channel;
    if (Simulator::getSimulator() == nullptr) {
        error = "a file can be loaded only after createSimulator has been called";
        return false;
    }
    value = path;
    Clear();
    channel::begin(myriad::detail::Record::loadXml);
    channel::writeText(path);
    channel::flush();
    error = channel::readText();
    std::vector<TiXmlElement *> elements;
    myriad::detail::readXml(*this, elements);
    return !Error();
}

bool TiXmlDocument::SaveFile(const std::string &path) const {
    std::ofstream file(path);
    file << *this;
    return file.flush().good();
}

void TiXmlDocument::Print() const { std::cout << *this; }

TiXmlHandle TiXmlHandle::Child(Name name, int index) const {
    TiXmlNode *child = node != nullptr ? node->FirstChild(name) : nullptr;
    for (; child != nullptr && index > 0; index--) {
        child = child->NextSibling(name);
    }
    return child;
}

TiXmlHandle TiXmlHandle::ChildElement(Name name, int index) const {
    TiXmlElement *child = node != nullptr ? node->FirstChildElement(name) : nullptr;
    for (; child != nullptr && index > 0; index--) {
        child = child->NextSiblingElement(name);
    }
    return child;
}
