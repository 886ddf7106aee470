// The interface of TinyXML 1, over a tree that Myriad has parsed. The tree holds elements and text, and no comments.
#pragma once

#include "basics.h"

#define TIXML_USE_STL 1

enum { TIXML_SUCCESS, TIXML_NO_ATTRIBUTE, TIXML_WRONG_TYPE };

class TiXmlDocument;
class TiXmlElement;
class TiXmlText;

namespace myriad::detail {

// The name that a search of the tree looks for. It converts from either kind of string, and by default matches any.
class XmlName {
public:
    XmlName() = default;
    XmlName(const char *name) : name(name) {}
    XmlName(const std::string &name) : name(name.c_str()) {}
    bool matches(const std::string &other) const { return name == nullptr || other == name; }

private:
    const char *name = nullptr;
};

} // namespace myriad::detail

class TiXmlAttribute {
public:
    TiXmlAttribute(std::string name, std::string value) : name(std::move(name)), value(std::move(value)) {}

    const char *Name() const { return name.c_str(); }
    const std::string &NameTStr() const { return name; }
    const char *Value() const { return value.c_str(); }
    const std::string &ValueStr() const { return value; }
    int IntValue() const;
    double DoubleValue() const;
    int QueryIntValue(int *result) const;
    int QueryDoubleValue(double *result) const;
    TiXmlAttribute *Next() const { return next.get(); }

private:
    friend class TiXmlElement;

    std::string name;
    std::string value;
    std::unique_ptr<TiXmlAttribute> next;
};

// A node owns its children.
class TiXmlNode {
protected:
    using Name = myriad::detail::XmlName;

public:
    enum NodeType {
        TINYXML_DOCUMENT,
        TINYXML_ELEMENT,
        TINYXML_COMMENT,
        TINYXML_UNKNOWN,
        TINYXML_TEXT,
        TINYXML_DECLARATION,
    };

    TiXmlNode(const TiXmlNode &) = delete;
    TiXmlNode &operator=(const TiXmlNode &) = delete;
    virtual ~TiXmlNode() { Clear(); }

    int Type() const { return type; }
    // The value is an element's name, a text's characters, or a document's path.
    const char *Value() const { return value.c_str(); }
    const std::string &ValueStr() const { return value; }
    const std::string &ValueTStr() const { return value; }
    int Row() const { return row_; }

    TiXmlNode *Parent() const { return parent; }
    bool NoChildren() const { return firstChild == nullptr; }
    TiXmlNode *FirstChild(Name name = {}) const;
    TiXmlNode *LastChild(Name name = {}) const;
    TiXmlNode *NextSibling(Name name = {}) const;
    TiXmlNode *PreviousSibling(Name name = {}) const;
    TiXmlElement *FirstChildElement(Name name = {}) const;
    TiXmlElement *NextSiblingElement(Name name = {}) const;
    // These return the child after the given one, or the first if that is null.
    TiXmlNode *IterateChildren(const TiXmlNode *previous) const { return IterateChildren({}, previous); }
    TiXmlNode *IterateChildren(Name name, const TiXmlNode *previous) const;

    // These return null for a node of another type.
    TiXmlElement *ToElement() const;
    TiXmlText *ToText() const;
    TiXmlDocument *ToDocument() const;
    TiXmlDocument *GetDocument() const;

    TiXmlNode *LinkEndChild(TiXmlNode *child);
    void Clear();

    int row_ = 0;

protected:
    TiXmlNode(NodeType type, std::string value) : value(std::move(value)), type(type) {}

    std::string value;

private:
    NodeType type;
    TiXmlNode *parent = nullptr;
    TiXmlNode *firstChild = nullptr;
    TiXmlNode *lastChild = nullptr;
    TiXmlNode *previousSibling = nullptr;
    TiXmlNode *nextSibling = nullptr;
};

// Writes a node and all below it as XML.
std::ostream &operator<<(std::ostream &out, const TiXmlNode &node);

class TiXmlText : public TiXmlNode {
public:
    TiXmlText(const std::string &text) : TiXmlNode(TINYXML_TEXT, text) {}
};

class TiXmlDeclaration : public TiXmlNode {
public:
    TiXmlDeclaration(const std::string &version, const std::string &, const std::string &)
        : TiXmlNode(TINYXML_DECLARATION, version) {}
};

class TiXmlElement : public TiXmlNode {
public:
    TiXmlElement(const std::string &name) : TiXmlNode(TINYXML_ELEMENT, name) {}

    TiXmlAttribute *FirstAttribute() const { return attributes.get(); }
    // Returns the text that is the element's first child, or null.
    const char *GetText() const;

    // These return null if there is no such attribute.
    const char *Attribute(const char *name) const;
    const char *Attribute(const char *name, int *result) const;
    const char *Attribute(const char *name, double *result) const;
    const std::string *Attribute(const std::string &name) const;

    // These return TIXML_SUCCESS, or else the reason why the result is left as it was.
    int QueryIntAttribute(Name name, int *result) const;
    int QueryUnsignedAttribute(Name name, unsigned *result) const;
    int QueryDoubleAttribute(Name name, double *result) const;
    int QueryFloatAttribute(Name name, float *result) const;
    int QueryBoolAttribute(Name name, bool *result) const;
    int QueryStringAttribute(Name name, std::string *result) const;

    template <class T>
    int QueryValueAttribute(Name name, T *result) const {
        const TiXmlAttribute *attribute = find(name);
        if (attribute == nullptr) {
            return TIXML_NO_ATTRIBUTE;
        }
        std::istringstream text(attribute->ValueStr());
        T parsed{};
        if (!(text >> parsed)) {
            return TIXML_WRONG_TYPE;
        }
        *result = parsed;
        return TIXML_SUCCESS;
    }

    void SetAttribute(const std::string &name, const std::string &text);
    void SetAttribute(const std::string &name, int number);
    void SetDoubleAttribute(const std::string &name, double number);

private:
    TiXmlAttribute *find(Name name) const;

    std::unique_ptr<TiXmlAttribute> attributes;
};

class TiXmlDocument : public TiXmlNode {
public:
    TiXmlDocument(const std::string &path = "") : TiXmlNode(TINYXML_DOCUMENT, path) {}

    TiXmlElement *RootElement() const { return FirstChildElement(); }
    bool LoadFile() { return LoadFile(value); }
    bool LoadFile(const std::string &path);
    bool SaveFile() const { return SaveFile(value); }
    bool SaveFile(const std::string &path) const;
    void Print() const;
    bool Error() const { return !error.empty(); }
    const char *ErrorDesc() const { return error.c_str(); }

private:
    std::string error;
};

// A handle walks the tree without a check for null at each step.
class TiXmlHandle {
    using Name = myriad::detail::XmlName;

public:
    TiXmlHandle(TiXmlNode *node) : node(node) {}

    TiXmlHandle FirstChild(Name name = {}) const { return Child(name, 0); }
    TiXmlHandle FirstChildElement(Name name = {}) const { return ChildElement(name, 0); }
    TiXmlHandle Child(int index) const { return Child({}, index); }
    TiXmlHandle Child(Name name, int index) const;
    TiXmlHandle ChildElement(int index) const { return ChildElement({}, index); }
    TiXmlHandle ChildElement(Name name, int index) const;

    TiXmlNode *ToNode() const { return node; }
    TiXmlElement *ToElement() const { return node != nullptr ? node->ToElement() : nullptr; }
    TiXmlText *ToText() const { return node != nullptr ? node->ToText() : nullptr; }
    TiXmlNode *Node() const { return ToNode(); }
    TiXmlElement *Element() const { return ToElement(); }

private:
    TiXmlNode *node;
};
