about: Under -rootsig-define, clang points into the definition, and DXC at its name.
args: -T cs_6_0 -E main -rootsig-define RS
hlsl: |
  #define RS "SRV(t0), " \
             "CBV(xx)"
  [numthreads(1, 1, 1)] void main() {}
expect:
  dxc: {id: dxc-unexpected-token}
  clang: {id: err_hlsl_invalid_token}
