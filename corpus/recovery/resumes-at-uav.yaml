about: After an error clang resumes at UAV, with no need of a comma.
source: xx UAV()
expect:
  dxc: {code: 4612, message: "Unexpected token 'xx' when parsing root signature"}
  clang: {message: "mandatory parameter 'u register'"}
