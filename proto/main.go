// Command proto writes the Go code for the .proto files beside it. It needs no protoc:
//
//	go generate ./proto
package main

//go:generate go run .

import (
	"context"
	"errors"
	"io/fs"
	"log"
	"os"
	"path/filepath"

	"github.com/bufbuild/protocompile"
	gengo "google.golang.org/protobuf/cmd/protoc-gen-go/internal_gengo"
	"google.golang.org/protobuf/compiler/protogen"
	"google.golang.org/protobuf/reflect/protodesc"
	"google.golang.org/protobuf/reflect/protoreflect"
	"google.golang.org/protobuf/types/pluginpb"
)

const module = "github.com/myriad/myriad"

func main() {
	files, err := generate()
	for path, content := range files {
		err = errors.Join(err, os.WriteFile(path, []byte(content), 0o666))
	}
	if err != nil {
		log.Fatal(err)
	}
}

// generate returns the Go files' contents by their paths.
func generate() (map[string]string, error) {
	request, err := compile()
	if err != nil {
		return nil, err
	}
	plugin, err := protogen.Options{}.New(request)
	if err != nil {
		return nil, err
	}
	for _, file := range plugin.Files {
		gengo.GenerateFile(plugin, file)
	}
	response := plugin.Response()
	if response.Error != nil {
		return nil, errors.New(response.GetError())
	}
	files := map[string]string{}
	for _, file := range response.File {
		files[filepath.Join("..", file.GetName())] = file.GetContent()
	}
	return files, nil
}

// compile parses the .proto files, and returns the request that protoc would send to its Go plug-in.
func compile() (*pluginpb.CodeGeneratorRequest, error) {
	names, err := fs.Glob(os.DirFS("."), "myriad/*/*.proto")
	if err != nil {
		return nil, err
	}
	compiler := protocompile.Compiler{
		Resolver:       &protocompile.SourceResolver{},
		SourceInfoMode: protocompile.SourceInfoStandard,
	}
	compiled, err := compiler.Compile(context.Background(), names...)
	if err != nil {
		return nil, err
	}

	// The request must list each file once, after the files that it imports.
	request := &pluginpb.CodeGeneratorRequest{FileToGenerate: names, Parameter: new("module=" + module)}
	isListed := map[string]bool{}
	var list func(protoreflect.FileDescriptor)
	list = func(file protoreflect.FileDescriptor) {
		for i := range file.Imports().Len() {
			list(file.Imports().Get(i))
		}
		if !isListed[file.Path()] {
			isListed[file.Path()] = true
			request.ProtoFile = append(request.ProtoFile, protodesc.ToFileDescriptorProto(file))
		}
	}
	for _, file := range compiled {
		list(file)
	}
	return request, nil
}
