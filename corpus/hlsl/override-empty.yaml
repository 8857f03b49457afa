about: clang refuses an empty macro for -rootsig-define.
args: -T cs_6_0 -E main -rootsig-define RS
hlsl: |
  #define RS
  [RootSignature("CBV(b1)")]
  [numthreads(1, 1, 1)] void main() {}
expect:
  dxc: {fields: {parameters: []}}
  clang: {id: err_lexing_string}
