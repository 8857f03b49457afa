about: After an error clang resumes at RootFlags, with no need of a comma.
source: xx RootFlags(1)
expect:
  dxc: {code: 4612, message: "Unexpected token 'xx' when parsing root signature"}
  clang: {message: "flag value is neither a literal 0 nor a named value"}
