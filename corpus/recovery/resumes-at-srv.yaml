about: After an error clang resumes at SRV, with no need of a comma.
source: xx SRV()
expect:
  dxc: {code: 4612, message: "Unexpected token 'xx' when parsing root signature"}
  clang: {message: "mandatory parameter 't register'"}
