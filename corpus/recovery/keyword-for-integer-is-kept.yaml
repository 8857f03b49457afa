about: clang resumes at a keyword that stands in the place of an integer.
source: CBV(b0, space=SRV())
expect:
  dxc: {code: 4612, message: "Unexpected token 'SRV'"}
  clang: {message: "mandatory parameter 't register'"}
