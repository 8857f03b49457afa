about: After an error clang resumes at StaticSampler, with no need of a comma.
source: xx StaticSampler()
expect:
  dxc: {code: 4612, message: "Unexpected token 'xx' when parsing root signature"}
  clang: {message: "mandatory parameter 's register'"}
