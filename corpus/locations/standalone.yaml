about: Under -T rootsig, clang points into the definition, and DXC at its name.
args: -T rootsig_1_1 -E RS
hlsl: |
  // Only a signature.
    #define RS "SRV(t0), " \
               "CBV(xx)"
expect:
  dxc: {id: dxc-unexpected-token}
  clang: {id: err_hlsl_invalid_token}
