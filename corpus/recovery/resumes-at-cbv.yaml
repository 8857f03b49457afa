about: After an error clang resumes at CBV, with no need of a comma.
source: xx CBV()
expect:
  dxc: {code: 4612, message: "Unexpected token 'xx' when parsing root signature"}
  clang: {message: "mandatory parameter 'b register'"}
