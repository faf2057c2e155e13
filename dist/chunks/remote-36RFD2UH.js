import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{a,b,c,d}from"./chunk-OQVMW3T6.js";import"./chunk-52NCVGSV.js";import"./chunk-5FZL2BIQ.js";import"./chunk-QEPEKHBM.js";import"./chunk-KX2S2H2Z.js";import"./chunk-ZDSKNJHD.js";
import"./chunk-PZFEJDIT.js";import"./chunk-NP6CNXZA.js";export{a as connect,b as numberIn,c as pullNamed,d as pullOfBranch};
