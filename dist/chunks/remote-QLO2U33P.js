import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{a,b,c,d}from"./chunk-JYJWUZRK.js";import"./chunk-TXPHYMPA.js";import"./chunk-VVKNAAMB.js";import"./chunk-J6KCCFBY.js";import"./chunk-KOEYBPRP.js";import"./chunk-KSDW45AA.js";export{a as connect,b as numberIn,c as pullNamed,d as pullOfBranch};
