import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{c as G}from"./chunk-VYWJXDA6.js";import{a as w,b as j,c as P,d as u,e as F}from"./chunk-G7GFXSNC.js";import{a as C}from"./chunk-XQUXKSLE.js";import{$ as y,ba as $}from"./chunk-OXOCJBXS.js";
import{A as p,h as v,n as x,o as k,p as R,v as O,y as T,z as B}from"./chunk-BPLHFFTG.js";import{c as l,i as E}from"./chunk-OYNEQ4PP.js";import{execFileSync as z}from"node:child_process";import{closeSync as U,existsSync as I,fstatSync as q,lstatSync as A,mkdirSync as H,openSync as J,readSync as Q,writeSync as K}from"node:fs";import{join as h}from"node:path";var V=/^(con|prn|aux|nul|com\d|lpt\d)(?=\.|$)/i,g=({branch:i="detached"})=>`${y}/${i.replace(/[^\p{L}\p{N}._-]+/gu,"-").slice(0,80).replace(/\.$/,"-").replace(V,"$1-")}`,X=O.recordBytes*.9;function Y(i){
let o=g(i),t=r=>{let e=A(h(i.root,r),{throwIfNoEntry:!1});if(e?.isSymbolicLink())throw new l(`${r} is a link, and records are never written through one.`,"Remove the link.");return e};for(let r of[y,o])
t(r);for(let r=1;;r++){let e=`${o}/ledger${r>1?`-${r}`:""}.jsonl`;if((t(e)?.size??0)<X)return e}}function Z({root:i,gitDir:o},t){if(I(h(i,t))||!I(h(o,"info","sparse-checkout")))return;if(z("git",["ls-\
files","-t","--",t],{cwd:i,env:w(),stdio:"pipe"}).toString().startsWith("S "))throw new l(`This sparse checkout leaves out ${t}, so nothing can be added to it.`,`Run \`git sparse-checkout add ${y}\`.`)}
function D(i,o){let t;try{let r=Y(i);return Z(i,r),H(h(i.root,g(i)),{recursive:!0}),t=J(h(i.root,r),"a+"),o(t),r}catch(r){if(r instanceof l)throw r;let{code:e}=r;throw new l(`The ledger in ${g(i)} can\
not be written (${e}).`,"Make that a folder that you may write to, on a disk with room.")}finally{t!==void 0&&U(t)}}var Te=i=>D(i,()=>{});function Be(i,o){return D(i,t=>{let{size:r}=q(t),e=Buffer.from(
`
`);r>0&&Q(t,e,0,1,r-1);let n=Buffer.from(`${e.toString()===`
`?"":`
`}${JSON.stringify(o)}
`);if(K(t,n)<n.length)throw Object.assign(new Error("short write"),{code:"ENOSPC"})})}import{existsSync as pe,mkdtempSync as he,rmSync as ge}from"node:fs";import{tmpdir as ye}from"node:os";import{join as b}from"node:path";import{spawn as ee}from"node:child_process";var S=class{child;requests=[];chunks=[];buffered=0;awaited=0;failure;constructor({cwd:o,env:t}){this.child=ee("git",["cat-file","--batch"],{cwd:o,env:w(t),stdio:["pipe","pipe","ignore"],windowsHide:!0}),
this.child.stdout.on("data",r=>this.receive(r)),this.child.stdin.on("error",()=>{}),this.child.on("error",r=>this.fail(j(r))),this.child.on("close",()=>this.fail(new l("git stopped while reading objec\
ts.","Run `git fsck`, or clone again.")))}read(o){return this.failure?Promise.reject(this.failure):new Promise((t,r)=>{this.requests.push({resolve:t,reject:r}),this.child.stdin.writableCorked===0&&(this.
child.stdin.cork(),process.nextTick(()=>this.child.stdin.uncork())),this.child.stdin.write(`${o}
`)})}close(){this.child.stdin.end()}fail(o){this.failure??=o;for(let t of this.requests.splice(0))t.reject(this.failure)}receive(o){if(this.chunks.push(o),this.buffered+=o.length,this.buffered<this.awaited)
return;let t=Buffer.concat(this.chunks);for(;;){let r=t.indexOf(`
`),e=/^\w+ \w+ (\d+)$/.exec(t.toString("latin1",0,Math.max(r,0)))?.[1];if(this.awaited=r+1+(e===void 0?0:Number(e)+1),r===-1||t.length<this.awaited)break;this.requests.shift()?.resolve(e===void 0?void 0:
t.subarray(r+1,this.awaited-1)),t=t.subarray(this.awaited)}this.chunks=[t],this.buffered=t.length}},te=/^[ -~]*$/;function L(i){let[o,t]=[i.toString("latin1"),i.toString("hex")],r=[];for(let e=0;e<o.length;){
let n=o.indexOf(" ",e),a=o.indexOf("\0",n),s=o.slice(n+1,a);r.push({mode:o.slice(o[e]==="0"?e+1:e,n),name:te.test(s)?s:i.toString("utf8",n+1,a),id:t.slice(2*(a+1),2*(a+21))}),e=a+21}return r}import{copyFileSync as re,existsSync as ie,lstatSync as M,mkdirSync as oe,readdirSync as ne,statSync as se,utimesSync as ae,writeFileSync as ce}from"node:fs";import{join as m}from"node:path";var fe=i=>i.toString("latin1").split("\0").filter(Boolean),N=i=>Buffer.from(i,"latin1").toString();function W(i,o){let[t,r]=[m(o,"index"),m(o,"objects")];if(oe(m(r,"info"),{recursive:!0}),ce(m(r,"info",
"alternates"),`${i.objects}
`),ie(i.index)){let{atime:e,mtimeMs:n}=se(i.index);re(i.index,t),ae(t,e,Math.floor(n/1e3))}return{cwd:i.root,env:{GIT_INDEX_FILE:t,GIT_OBJECT_DIRECTORY:r}}}var de={1:8,u:10,"?":1};async function le(i){
let o=["status","--porcelain=v2","-z","--untracked-files=all","--no-renames","--ignore-submodules=none"],t={changed:[],deleted:[],dirtySubmodules:[]};for(let r of fe(await u(o,i))){let e=r.split(" "),
[n="",a="",s=""]=e,c=e.slice(de[n]??e.length).join(" ");c===""||c.endsWith("/")||(n==="1"&&/^S.(M.|.U)$/.test(s)&&t.dirtySubmodules.push(N(c)),n==="1"&&a[1]==="D"?t.deleted.push(c):(n!=="1"||a[1]!==".")&&
t.changed.push(c))}return t}async function ue(i,o){let t=(await u(["ls-files","-z","-v"],o)).toString("latin1"),r=e=>M(m(i,N(e)),{throwIfNoEntry:!1})!==void 0;return[...t.matchAll(/(?:^|\0)([a-zS]) ([^\0]+)/g)].
filter(([,e,n=""])=>e?.toUpperCase()!=="S"||r(n)).map(([,,e=""])=>e)}function me(i){let o=g(i),t=e=>M(m(i.root,e),{throwIfNoEntry:!1})?.isDirectory()??!1;if(!t(o.split("/")[0]??"")||!t(o))return[];let r=e=>ne(
m(i.root,e),{withFileTypes:!0}).flatMap(n=>n.isDirectory()?r(`${e}/${n.name}`):[`${e}/${n.name}`]);return r(o).filter($).map(e=>Buffer.from(e).toString("latin1"))}async function _(i,o){let t=["-c","co\
re.splitIndex=false","-c","core.safecrlf=false","-c","index.skipHash=true"],r=async(d,f)=>{f.length!==0&&await u([...t,"update-index",...d,"-z","--stdin"],{...o,input:Buffer.from(`${f.join("\0")}\0`,"\
latin1")})},[{changed:e,deleted:n,dirtySubmodules:a},s]=await Promise.all([le(o),ue(i.root,o)]);return await r(["--no-assume-unchanged"],s),await r(["--no-skip-worktree"],s),await r(["--force-remove"],
n),await r(["--info-only","--add","--remove","--replace"],[...new Set([...e,...s,...me(i)])]),{tree:(await u([...t,"write-tree","--missing-ok"],o)).toString().trim(),dirtySubmodules:a}}function we(i,o){let t=new Map,r=e=>{let n=t.get(e)??i.read(e).then(a=>a&&L(a));return t.set(e,n),n};return{root:async e=>r(e===p?(await o).tree:`${e}^{tree}`),async list(e){let n=await r(e);if(n)return n;
throw new l(`The tree ${e} is missing from this clone.`,"Fetch again, or clone again.")}}}async function Se(i,o,t){let r=t===p&&pe(b(i.gitDir,"MERGE_HEAD"))?["MERGE_HEAD"]:[],{stdout:e}=await P(["merg\
e-base",o,t===p?i.head:t,...r],{cwd:i.root}),[n]=F(e);if(n!==void 0||t!==p||!i.shallow)return n;throw new l("This clone is too shallow to show where the branch left its base.","Run `git fetch --unshal\
low`.")}function be(i,o,t,r){let e=C(we(t,r)),n=async(s,c)=>{let d=s===p&&(await r).dirtySubmodules.find(f=>R(v(c),f,x));if(d)throw new l(`The submodule ${E(d)} has changes that no stamp can cover.`,"\
Commit them in the submodule, or discard them.")},a=async({id:s,path:c,limit:d})=>{let f=await t.read(s);return f?B(f,d):G(b(i.root,c),d)};return{blob:a,files:e.files,digest:s=>n(s.commit,s.scope).then(
()=>e.digest(s)),difference:s=>n(s.to,s.scope).then(()=>e.difference(s)),async file({commit:s,path:c,limit:d}){let[f]=await e.files({commit:s,scope:{only:[c]}});return f?k(f.mode)?a({id:f.id,path:c,limit:d}):
T:null},async changes({base:s,head:c}){let d=await Se(i,s,c);if(d===void 0)return null;let f=await e.difference({from:d,to:c,scope:{}});return f&&{baseTip:s,mergeBase:d,files:f}},async commits({base:s,
head:c}){return(await u(["log","-z","--reverse","--no-show-signature","--max-count=250","--format=%H %B",`${s}..${c}`,"--"],o)).toString().split("\0").filter(Boolean).map(f=>({sha:f.slice(0,40),message:f.
slice(41),byBot:!1}))}}}async function tt(i,o){let t=he(b(ye(),"doneness-")),r=W(i,t),e=_(i,r),n=e.catch(()=>{}),a=new S(r);try{return await o(be(i,r,a,e))}finally{a.close(),await n,ge(t,{recursive:!0,
force:!0,maxRetries:3})}}export{Te as a,Be as b,tt as c};
