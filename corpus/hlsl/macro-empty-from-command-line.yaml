about: Under -T rootsig, clang refuses a macro that -D defines as nothing.
args: -T rootsig_1_1 -E RS -D RS=
hlsl: |
  // The signature comes from the command line.
expect:
  dxc: {fields: {parameters: []}}
  clang: {id: err_lexing_string}
