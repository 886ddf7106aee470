// The licences of the libraries in this file are in licenses.txt.
document.body.append(document.createElement("canvas"));
