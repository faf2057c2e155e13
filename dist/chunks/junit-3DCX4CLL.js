import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{c as P,e as Wt}from"./chunk-5ZLWICUL.js";var ct=P(l=>{"use strict";Object.defineProperty(l,"__esModule",{value:!0});l.CHAR=`	
\r -\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}`;l.S=` 	\r
`;l.NAME_START_CHAR=":A-Z_a-z\xC0-\xD6\xD8-\xF6\xF8-\u02FF\u0370-\u037D\u037F-\u1FFF\u200C\u200D\u2070-\u218F\u2C00-\u2FEF\u3001-\uD7FF\uF900-\uFDCF\uFDF0-\uFFFD\u{10000}-\u{EFFFF}";l.NAME_CHAR="-"+l.
NAME_START_CHAR+".0-9\xB7\u0300-\u036F\u203F-\u2040";l.CHAR_RE=new RegExp("^["+l.CHAR+"]$","u");l.S_RE=new RegExp("^["+l.S+"]+$","u");l.NAME_START_CHAR_RE=new RegExp("^["+l.NAME_START_CHAR+"]$","u");l.
NAME_CHAR_RE=new RegExp("^["+l.NAME_CHAR+"]$","u");l.NAME_RE=new RegExp("^["+l.NAME_START_CHAR+"]["+l.NAME_CHAR+"]*$","u");l.NMTOKEN_RE=new RegExp("^["+l.NAME_CHAR+"]+$","u");var U=9,Q=10,G=13,j=32;l.
S_LIST=[j,Q,G,U];function Vt(e){return e>=j&&e<=55295||e===Q||e===G||e===U||e>=57344&&e<=65533||e>=65536&&e<=1114111}l.isChar=Vt;function qt(e){return e===j||e===Q||e===G||e===U}l.isS=qt;function lt(e){
return e>=65&&e<=90||e>=97&&e<=122||e===58||e===95||e===8204||e===8205||e>=192&&e<=214||e>=216&&e<=246||e>=248&&e<=767||e>=880&&e<=893||e>=895&&e<=8191||e>=8304&&e<=8591||e>=11264&&e<=12271||e>=12289&&
e<=55295||e>=63744&&e<=64975||e>=65008&&e<=65533||e>=65536&&e<=983039}l.isNameStartChar=lt;function Ut(e){return lt(e)||e>=48&&e<=57||e===45||e===46||e===183||e>=768&&e<=879||e>=8255&&e<=8256}l.isNameChar=
Ut});var mt=P(r=>{"use strict";Object.defineProperty(r,"__esModule",{value:!0});r.CHAR="-\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}";r.RESTRICTED_CHAR="-\b\v\f-\x7F-\x84\x86-\x9F";r.S=` 	\r
`;r.NAME_START_CHAR=":A-Z_a-z\xC0-\xD6\xD8-\xF6\xF8-\u02FF\u0370-\u037D\u037F-\u1FFF\u200C\u200D\u2070-\u218F\u2C00-\u2FEF\u3001-\uD7FF\uF900-\uFDCF\uFDF0-\uFFFD\u{10000}-\u{EFFFF}";r.NAME_CHAR="-"+r.
NAME_START_CHAR+".0-9\xB7\u0300-\u036F\u203F-\u2040";r.CHAR_RE=new RegExp("^["+r.CHAR+"]$","u");r.RESTRICTED_CHAR_RE=new RegExp("^["+r.RESTRICTED_CHAR+"]$","u");r.S_RE=new RegExp("^["+r.S+"]+$","u");r.
NAME_START_CHAR_RE=new RegExp("^["+r.NAME_START_CHAR+"]$","u");r.NAME_CHAR_RE=new RegExp("^["+r.NAME_CHAR+"]$","u");r.NAME_RE=new RegExp("^["+r.NAME_START_CHAR+"]["+r.NAME_CHAR+"]*$","u");r.NMTOKEN_RE=
new RegExp("^["+r.NAME_CHAR+"]+$","u");var ut=9,dt=10,ft=13,xt=32;r.S_LIST=[xt,dt,ft,ut];function Qt(e){return e>=1&&e<=55295||e>=57344&&e<=65533||e>=65536&&e<=1114111}r.isChar=Qt;function Gt(e){return e>=
1&&e<=8||e===11||e===12||e>=14&&e<=31||e>=127&&e<=132||e>=134&&e<=159}r.isRestrictedChar=Gt;function jt(e){return e===9||e===10||e===13||e>31&&e<127||e===133||e>159&&e<=55295||e>=57344&&e<=65533||e>=65536&&
e<=1114111}r.isCharAndNotRestricted=jt;function Kt(e){return e===xt||e===dt||e===ft||e===ut}r.isS=Kt;function pt(e){return e>=65&&e<=90||e>=97&&e<=122||e===58||e===95||e===8204||e===8205||e>=192&&e<=214||
e>=216&&e<=246||e>=248&&e<=767||e>=880&&e<=893||e>=895&&e<=8191||e>=8304&&e<=8591||e>=11264&&e<=12271||e>=12289&&e<=55295||e>=63744&&e<=64975||e>=65008&&e<=65533||e>=65536&&e<=983039}r.isNameStartChar=
pt;function zt(e){return pt(e)||e>=48&&e<=57||e===45||e===46||e===183||e>=768&&e<=879||e>=8255&&e<=8256}r.isNameChar=zt});var gt=P(p=>{"use strict";Object.defineProperty(p,"__esModule",{value:!0});p.NC_NAME_START_CHAR="A-Z_a-z\xC0-\xD6\xD8-\xF6\xF8-\u02FF\u0370-\u037D\u037F-\u1FFF\u200C-\u200D\u2070-\u218F\u2C00-\u2FEF\u3001-\uD7FF\uF900-\uFDCF\uFDF0-\uFFFD\u{10000}-\u{EFFFF}";
p.NC_NAME_CHAR="-"+p.NC_NAME_START_CHAR+".0-9\xB7\u0300-\u036F\u203F-\u2040";p.NC_NAME_START_CHAR_RE=new RegExp("^["+p.NC_NAME_START_CHAR+"]$","u");p.NC_NAME_CHAR_RE=new RegExp("^["+p.NC_NAME_CHAR+"]$",
"u");p.NC_NAME_RE=new RegExp("^["+p.NC_NAME_START_CHAR+"]["+p.NC_NAME_CHAR+"]*$","u");function Ct(e){return e>=65&&e<=90||e===95||e>=97&&e<=122||e>=192&&e<=214||e>=216&&e<=246||e>=248&&e<=767||e>=880&&
e<=893||e>=895&&e<=8191||e>=8204&&e<=8205||e>=8304&&e<=8591||e>=11264&&e<=12271||e>=12289&&e<=55295||e>=63744&&e<=64975||e>=65008&&e<=65533||e>=65536&&e<=983039}p.isNCNameStartChar=Ct;function Jt(e){return Ct(
e)||e===45||e===46||e>=48&&e<=57||e===183||e>=768&&e<=879||e>=8255&&e<=8256}p.isNCNameChar=Jt});var Bt=P(b=>{"use strict";Object.defineProperty(b,"__esModule",{value:!0});b.SaxesParser=b.EVENTS=void 0;var w=ct(),Zt=mt(),ht=gt(),m=w.isS,Yt=w.isChar,M=w.isNameStartChar,Ft=w.isNameChar,Lt=w.S_LIST,
te=w.NAME_RE,ee=Zt.isChar,se=ht.isNCNameStartChar,ie=ht.isNCNameChar,ae=ht.NC_NAME_RE,X="http://www.w3.org/XML/1998/namespace",R="http://www.w3.org/2000/xmlns/",ne={__proto__:null,xml:X,xmlns:R},oe={__proto__:null,
amp:"&",gt:">",lt:"<",quot:'"',apos:"'"},c=-1,_=-2,_t=0,re=1,K=2,he=3,T=4,le=5,ce=6,ue=7,z=8,de=9,fe=10,xe=11,pe=12,x=13,O=14,J=15,me=16,Z=17,Ce=18,ge=19,Y=20,Fe=21,_e=22,Ee=23,Et=24,tt=25,H=26,Dt=27,
De=28,Ae=29,At=30,Te=31,Ne=32,D=33,Se=34,et=35,k=36,st=37,Re=38,Tt=39,Nt=40,be=41,St=42,we=43,ve=44,it=9,g=10,at=13,Rt=32,bt=33,It=34,L=38,Pt=39,B=45,$=47,Me=59,E=60,N=61,u=62,f=63,Ot=91,S=93,wt=133,vt=8232,
y=e=>e===It||e===Pt,Ht=[It,Pt],ke=[...Ht,Ot,u],Le=[...Ht,E,S],Ie=[N,f,...Lt],Pe=[...Lt,u,L,E];function ot(e,t,s){switch(t){case"xml":s!==X&&e.fail(`xml prefix must be bound to ${X}.`);break;case"xmlns":
s!==R&&e.fail(`xmlns prefix must be bound to ${R}.`);break;default:}switch(s){case R:e.fail(t===""?`the default namespace may not be set to ${s}.`:`may not assign a prefix (even "xmlns") to the URI ${R}\
.`);break;case X:switch(t){case"xml":break;case"":e.fail(`the default namespace may not be set to ${s}.`);break;default:e.fail("may not assign the xml namespace to another prefix.")}break;default:}}function Oe(e,t){
for(let s of Object.keys(t))ot(e,s,t[s])}var He=e=>ae.test(e),Be=e=>te.test(e),A=0,Mt=1,nt=2;b.EVENTS=["xmldecl","text","processinginstruction","doctype","comment","opentagstart","attribute","opentag",
"closetag","cdata","error","end","ready"];var kt={xmldecl:"xmldeclHandler",text:"textHandler",processinginstruction:"piHandler",doctype:"doctypeHandler",comment:"commentHandler",opentagstart:"openTagS\
tartHandler",attribute:"attributeHandler",opentag:"openTagHandler",closetag:"closeTagHandler",cdata:"cdataHandler",error:"errorHandler",end:"endHandler",ready:"readyHandler"},rt=class{constructor(t){this.
opt=t??{},this.fragmentOpt=!!this.opt.fragment;let s=this.xmlnsOpt=!!this.opt.xmlns;if(this.trackPosition=this.opt.position!==!1,this.fileName=this.opt.fileName,s){this.nameStartCheck=se,this.nameCheck=
ie,this.isName=He,this.processAttribs=this.processAttribsNS,this.pushAttrib=this.pushAttribNS,this.ns=Object.assign({__proto__:null},ne);let i=this.opt.additionalNamespaces;i!=null&&(Oe(this,i),Object.
assign(this.ns,i))}else this.nameStartCheck=M,this.nameCheck=Ft,this.isName=Be,this.processAttribs=this.processAttribsPlain,this.pushAttrib=this.pushAttribPlain;this.stateTable=[this.sBegin,this.sBeginWhitespace,
this.sDoctype,this.sDoctypeQuote,this.sDTD,this.sDTDQuoted,this.sDTDOpenWaka,this.sDTDOpenWakaBang,this.sDTDComment,this.sDTDCommentEnding,this.sDTDCommentEnded,this.sDTDPI,this.sDTDPIEnding,this.sText,
this.sEntity,this.sOpenWaka,this.sOpenWakaBang,this.sComment,this.sCommentEnding,this.sCommentEnded,this.sCData,this.sCDataEnding,this.sCDataEnding2,this.sPIFirstChar,this.sPIRest,this.sPIBody,this.sPIEnding,
this.sXMLDeclNameStart,this.sXMLDeclName,this.sXMLDeclEq,this.sXMLDeclValueStart,this.sXMLDeclValue,this.sXMLDeclSeparator,this.sXMLDeclEnding,this.sOpenTag,this.sOpenTagSlash,this.sAttrib,this.sAttribName,
this.sAttribNameSawWhite,this.sAttribValue,this.sAttribValueQuoted,this.sAttribValueClosed,this.sAttribValueUnquoted,this.sCloseTag,this.sCloseTagSawWhite],this._init()}get closed(){return this._closed}_init(){
var t;this.openWakaBang="",this.text="",this.name="",this.piTarget="",this.entity="",this.q=null,this.tags=[],this.tag=null,this.topNS=null,this.chunk="",this.chunkPosition=0,this.i=0,this.prevI=0,this.
carriedFromPrevious=void 0,this.forbiddenState=A,this.attribList=[];let{fragmentOpt:s}=this;this.state=s?x:_t,this.reportedTextBeforeRoot=this.reportedTextAfterRoot=this.closedRoot=this.sawRoot=s,this.
xmlDeclPossible=!s,this.xmlDeclExpects=["version"],this.entityReturnState=void 0;let{defaultXMLVersion:i}=this.opt;if(i===void 0){if(this.opt.forceXMLVersion===!0)throw new Error("forceXMLVersion set \
but defaultXMLVersion is not set");i="1.0"}this.setXMLVersion(i),this.positionAtNewLine=0,this.doctype=!1,this._closed=!1,this.xmlDecl={version:void 0,encoding:void 0,standalone:void 0},this.line=1,this.
column=0,this.ENTITIES=Object.create(oe),(t=this.readyHandler)===null||t===void 0||t.call(this)}get position(){return this.chunkPosition+this.i}get columnIndex(){return this.position-this.positionAtNewLine}on(t,s){
this[kt[t]]=s}off(t){this[kt[t]]=void 0}makeError(t){var s;let i=(s=this.fileName)!==null&&s!==void 0?s:"";return this.trackPosition&&(i.length>0&&(i+=":"),i+=`${this.line}:${this.column}`),i.length>0&&
(i+=": "),new Error(i+t)}fail(t){let s=this.makeError(t),i=this.errorHandler;if(i===void 0)throw s;return i(s),this}write(t){if(this.closed)return this.fail("cannot write after close; assign an onread\
y handler.");let s=!1;t===null?(s=!0,t=""):typeof t=="object"&&(t=t.toString()),this.carriedFromPrevious!==void 0&&(t=`${this.carriedFromPrevious}${t}`,this.carriedFromPrevious=void 0);let i=t.length,
a=t.charCodeAt(i-1);!s&&(a===at||a>=55296&&a<=56319)&&(this.carriedFromPrevious=t[i-1],i--,t=t.slice(0,i));let{stateTable:n}=this;for(this.chunk=t,this.i=0;this.i<i;)n[this.state].call(this);return this.
chunkPosition+=i,s?this.end():this}close(){return this.write(null)}getCode10(){let{chunk:t,i:s}=this;if(this.prevI=s,this.i=s+1,s>=t.length)return c;let i=t.charCodeAt(s);if(this.column++,i<55296){if(i>=
Rt||i===it)return i;switch(i){case g:return this.line++,this.column=0,this.positionAtNewLine=this.position,g;case at:return t.charCodeAt(s+1)===g&&(this.i=s+2),this.line++,this.column=0,this.positionAtNewLine=
this.position,_;default:return this.fail("disallowed character."),i}}if(i>56319)return i>=57344&&i<=65533||this.fail("disallowed character."),i;let a=65536+(i-55296)*1024+(t.charCodeAt(s+1)-56320);return this.
i=s+2,a>1114111&&this.fail("disallowed character."),a}getCode11(){let{chunk:t,i:s}=this;if(this.prevI=s,this.i=s+1,s>=t.length)return c;let i=t.charCodeAt(s);if(this.column++,i<55296){if(i>31&&i<127||
i>159&&i!==vt||i===it)return i;switch(i){case g:return this.line++,this.column=0,this.positionAtNewLine=this.position,g;case at:{let n=t.charCodeAt(s+1);(n===g||n===wt)&&(this.i=s+2)}case wt:case vt:return this.
line++,this.column=0,this.positionAtNewLine=this.position,_;default:return this.fail("disallowed character."),i}}if(i>56319)return i>=57344&&i<=65533||this.fail("disallowed character."),i;let a=65536+
(i-55296)*1024+(t.charCodeAt(s+1)-56320);return this.i=s+2,a>1114111&&this.fail("disallowed character."),a}getCodeNorm(){let t=this.getCode();return t===_?g:t}unget(){this.i=this.prevI,this.column--}captureTo(t){
let{i:s}=this,{chunk:i}=this;for(;;){let a=this.getCode(),n=a===_,o=n?g:a;if(o===c||t.includes(o))return this.text+=i.slice(s,this.prevI),o;n&&(this.text+=`${i.slice(s,this.prevI)}
`,s=this.i)}}captureToChar(t){let{i:s}=this,{chunk:i}=this;for(;;){let a=this.getCode();switch(a){case _:this.text+=`${i.slice(s,this.prevI)}
`,s=this.i,a=g;break;case c:return this.text+=i.slice(s),!1;default:}if(a===t)return this.text+=i.slice(s,this.prevI),!0}}captureNameChars(){let{chunk:t,i:s}=this;for(;;){let i=this.getCode();if(i===c)
return this.name+=t.slice(s),c;if(!Ft(i))return this.name+=t.slice(s,this.prevI),i===_?g:i}}skipSpaces(){for(;;){let t=this.getCodeNorm();if(t===c||!m(t))return t}}setXMLVersion(t){this.currentXMLVersion=
t,t==="1.0"?(this.isChar=Yt,this.getCode=this.getCode10):(this.isChar=ee,this.getCode=this.getCode11)}sBegin(){this.chunk.charCodeAt(0)===65279&&(this.i++,this.column++),this.state=re}sBeginWhitespace(){
let t=this.i,s=this.skipSpaces();switch(this.prevI!==t&&(this.xmlDeclPossible=!1),s){case E:if(this.state=J,this.text.length!==0)throw new Error("no-empty text at start");break;case c:break;default:this.
unget(),this.state=x,this.xmlDeclPossible=!1}}sDoctype(){var t;let s=this.captureTo(ke);switch(s){case u:{(t=this.doctypeHandler)===null||t===void 0||t.call(this,this.text),this.text="",this.state=x,this.
doctype=!0;break}case c:break;default:this.text+=String.fromCodePoint(s),s===Ot?this.state=T:y(s)&&(this.state=he,this.q=s)}}sDoctypeQuote(){let t=this.q;this.captureToChar(t)&&(this.text+=String.fromCodePoint(
t),this.q=null,this.state=K)}sDTD(){let t=this.captureTo(Le);t!==c&&(this.text+=String.fromCodePoint(t),t===S?this.state=K:t===E?this.state=ce:y(t)&&(this.state=le,this.q=t))}sDTDQuoted(){let t=this.q;
this.captureToChar(t)&&(this.text+=String.fromCodePoint(t),this.state=T,this.q=null)}sDTDOpenWaka(){let t=this.getCodeNorm();switch(this.text+=String.fromCodePoint(t),t){case bt:this.state=ue,this.openWakaBang=
"";break;case f:this.state=xe;break;default:this.state=T}}sDTDOpenWakaBang(){let t=String.fromCodePoint(this.getCodeNorm()),s=this.openWakaBang+=t;this.text+=t,s!=="-"&&(this.state=s==="--"?z:T,this.openWakaBang=
"")}sDTDComment(){this.captureToChar(B)&&(this.text+="-",this.state=de)}sDTDCommentEnding(){let t=this.getCodeNorm();this.text+=String.fromCodePoint(t),this.state=t===B?fe:z}sDTDCommentEnded(){let t=this.
getCodeNorm();this.text+=String.fromCodePoint(t),t===u?this.state=T:(this.fail("malformed comment."),this.state=z)}sDTDPI(){this.captureToChar(f)&&(this.text+="?",this.state=pe)}sDTDPIEnding(){let t=this.
getCodeNorm();this.text+=String.fromCodePoint(t),t===u&&(this.state=T)}sText(){this.tags.length!==0?this.handleTextInRoot():this.handleTextOutsideRoot()}sEntity(){let{i:t}=this,{chunk:s}=this;t:for(;;)
switch(this.getCode()){case _:this.entity+=`${s.slice(t,this.prevI)}
`,t=this.i;break;case Me:{let{entityReturnState:i}=this,a=this.entity+s.slice(t,this.prevI);this.state=i;let n;a===""?(this.fail("empty entity name."),n="&;"):(n=this.parseEntity(a),this.entity=""),(i!==
x||this.textHandler!==void 0)&&(this.text+=n);break t}case c:this.entity+=s.slice(t);break t;default:}}sOpenWaka(){let t=this.getCode();if(M(t))this.state=Se,this.unget(),this.xmlDeclPossible=!1;else switch(t){case $:
this.state=we,this.xmlDeclPossible=!1;break;case bt:this.state=me,this.openWakaBang="",this.xmlDeclPossible=!1;break;case f:this.state=Ee;break;default:this.fail("disallowed character in tag name"),this.
state=x,this.xmlDeclPossible=!1}}sOpenWakaBang(){switch(this.openWakaBang+=String.fromCodePoint(this.getCodeNorm()),this.openWakaBang){case"[CDATA[":!this.sawRoot&&!this.reportedTextBeforeRoot&&(this.
fail("text data outside of root node."),this.reportedTextBeforeRoot=!0),this.closedRoot&&!this.reportedTextAfterRoot&&(this.fail("text data outside of root node."),this.reportedTextAfterRoot=!0),this.
state=Y,this.openWakaBang="";break;case"--":this.state=Z,this.openWakaBang="";break;case"DOCTYPE":this.state=K,(this.doctype||this.sawRoot)&&this.fail("inappropriately located doctype declaration."),this.
openWakaBang="";break;default:this.openWakaBang.length>=7&&this.fail("incorrect syntax.")}}sComment(){this.captureToChar(B)&&(this.state=Ce)}sCommentEnding(){var t;let s=this.getCodeNorm();s===B?(this.
state=ge,(t=this.commentHandler)===null||t===void 0||t.call(this,this.text),this.text=""):(this.text+=`-${String.fromCodePoint(s)}`,this.state=Z)}sCommentEnded(){let t=this.getCodeNorm();t!==u?(this.fail(
"malformed comment."),this.text+=`--${String.fromCodePoint(t)}`,this.state=Z):this.state=x}sCData(){this.captureToChar(S)&&(this.state=Fe)}sCDataEnding(){let t=this.getCodeNorm();t===S?this.state=_e:(this.
text+=`]${String.fromCodePoint(t)}`,this.state=Y)}sCDataEnding2(){var t;let s=this.getCodeNorm();switch(s){case u:{(t=this.cdataHandler)===null||t===void 0||t.call(this,this.text),this.text="",this.state=
x;break}case S:this.text+="]";break;default:this.text+=`]]${String.fromCodePoint(s)}`,this.state=Y}}sPIFirstChar(){let t=this.getCodeNorm();this.nameStartCheck(t)?(this.piTarget+=String.fromCodePoint(
t),this.state=Et):t===f||m(t)?(this.fail("processing instruction without a target."),this.state=t===f?H:tt):(this.fail("disallowed character in processing instruction name."),this.piTarget+=String.fromCodePoint(
t),this.state=Et)}sPIRest(){let{chunk:t,i:s}=this;for(;;){let i=this.getCodeNorm();if(i===c){this.piTarget+=t.slice(s);return}if(!this.nameCheck(i)){this.piTarget+=t.slice(s,this.prevI);let a=i===f;a||
m(i)?this.piTarget==="xml"?(this.xmlDeclPossible||this.fail("an XML declaration must be at the start of the document."),this.state=a?D:Dt):this.state=a?H:tt:(this.fail("disallowed character in process\
ing instruction name."),this.piTarget+=String.fromCodePoint(i));break}}}sPIBody(){if(this.text.length===0){let t=this.getCodeNorm();t===f?this.state=H:m(t)||(this.text=String.fromCodePoint(t))}else this.
captureToChar(f)&&(this.state=H)}sPIEnding(){var t;let s=this.getCodeNorm();if(s===u){let{piTarget:i}=this;i.toLowerCase()==="xml"&&this.fail("the XML declaration must appear at the start of the docum\
ent."),(t=this.piHandler)===null||t===void 0||t.call(this,{target:i,body:this.text}),this.piTarget=this.text="",this.state=x}else s===f?this.text+="?":(this.text+=`?${String.fromCodePoint(s)}`,this.state=
tt);this.xmlDeclPossible=!1}sXMLDeclNameStart(){let t=this.skipSpaces();if(t===f){this.state=D;return}t!==c&&(this.state=De,this.name=String.fromCodePoint(t))}sXMLDeclName(){let t=this.captureTo(Ie);if(t===
f){this.state=D,this.name+=this.text,this.text="",this.fail("XML declaration is incomplete.");return}if(m(t)||t===N){if(this.name+=this.text,this.text="",!this.xmlDeclExpects.includes(this.name))switch(this.
name.length){case 0:this.fail("did not expect any more name/value pairs.");break;case 1:this.fail(`expected the name ${this.xmlDeclExpects[0]}.`);break;default:this.fail(`expected one of ${this.xmlDeclExpects.
join(", ")}`)}this.state=t===N?At:Ae}}sXMLDeclEq(){let t=this.getCodeNorm();if(t===f){this.state=D,this.fail("XML declaration is incomplete.");return}m(t)||(t!==N&&this.fail("value required."),this.state=
At)}sXMLDeclValueStart(){let t=this.getCodeNorm();if(t===f){this.state=D,this.fail("XML declaration is incomplete.");return}m(t)||(y(t)?this.q=t:(this.fail("value must be quoted."),this.q=Rt),this.state=
Te)}sXMLDeclValue(){let t=this.captureTo([this.q,f]);if(t===f){this.state=D,this.text="",this.fail("XML declaration is incomplete.");return}if(t===c)return;let s=this.text;switch(this.text="",this.name){case"\
version":{this.xmlDeclExpects=["encoding","standalone"];let i=s;this.xmlDecl.version=i,/^1\.[0-9]+$/.test(i)?this.opt.forceXMLVersion||this.setXMLVersion(i):this.fail("version number must match /^1\\.[\
0-9]+$/.");break}case"encoding":/^[A-Za-z][A-Za-z0-9._-]*$/.test(s)||this.fail("encoding value must match /^[A-Za-z0-9][A-Za-z0-9._-]*$/."),this.xmlDeclExpects=["standalone"],this.xmlDecl.encoding=s;break;case"\
standalone":s!=="yes"&&s!=="no"&&this.fail('standalone value must match "yes" or "no".'),this.xmlDeclExpects=[],this.xmlDecl.standalone=s;break;default:}this.name="",this.state=Ne}sXMLDeclSeparator(){
let t=this.getCodeNorm();if(t===f){this.state=D;return}m(t)||(this.fail("whitespace required."),this.unget()),this.state=Dt}sXMLDeclEnding(){var t;this.getCodeNorm()===u?(this.piTarget!=="xml"?this.fail(
"processing instructions are not allowed before root."):this.name!=="version"&&this.xmlDeclExpects.includes("version")&&this.fail("XML declaration must contain a version."),(t=this.xmldeclHandler)===null||
t===void 0||t.call(this,this.xmlDecl),this.name="",this.piTarget=this.text="",this.state=x):this.fail("The character ? is disallowed anywhere in XML declarations."),this.xmlDeclPossible=!1}sOpenTag(){
var t;let s=this.captureNameChars();if(s===c)return;let i=this.tag={name:this.name,attributes:Object.create(null)};switch(this.name="",this.xmlnsOpt&&(this.topNS=i.ns=Object.create(null)),(t=this.openTagStartHandler)===
null||t===void 0||t.call(this,i),this.sawRoot=!0,!this.fragmentOpt&&this.closedRoot&&this.fail("documents may contain only one root."),s){case u:this.openTag();break;case $:this.state=et;break;default:
m(s)||this.fail("disallowed character in tag name."),this.state=k}}sOpenTagSlash(){this.getCode()===u?this.openSelfClosingTag():(this.fail("forward-slash in opening tag not followed by >."),this.state=
k)}sAttrib(){let t=this.skipSpaces();t!==c&&(M(t)?(this.unget(),this.state=st):t===u?this.openTag():t===$?this.state=et:this.fail("disallowed character in attribute name."))}sAttribName(){let t=this.captureNameChars();
t===N?this.state=Tt:m(t)?this.state=Re:t===u?(this.fail("attribute without value."),this.pushAttrib(this.name,this.name),this.name=this.text="",this.openTag()):t!==c&&this.fail("disallowed character i\
n attribute name.")}sAttribNameSawWhite(){let t=this.skipSpaces();switch(t){case c:return;case N:this.state=Tt;break;default:this.fail("attribute without value."),this.text="",this.name="",t===u?this.
openTag():M(t)?(this.unget(),this.state=st):(this.fail("disallowed character in attribute name."),this.state=k)}}sAttribValue(){let t=this.getCodeNorm();y(t)?(this.q=t,this.state=Nt):m(t)||(this.fail(
"unquoted attribute value."),this.state=St,this.unget())}sAttribValueQuoted(){let{q:t,chunk:s}=this,{i}=this;for(;;)switch(this.getCode()){case t:this.pushAttrib(this.name,this.text+s.slice(i,this.prevI)),
this.name=this.text="",this.q=null,this.state=be;return;case L:this.text+=s.slice(i,this.prevI),this.state=O,this.entityReturnState=Nt;return;case g:case _:case it:this.text+=`${s.slice(i,this.prevI)}\
 `,i=this.i;break;case E:this.text+=s.slice(i,this.prevI),this.fail("disallowed character.");return;case c:this.text+=s.slice(i);return;default:}}sAttribValueClosed(){let t=this.getCodeNorm();m(t)?this.
state=k:t===u?this.openTag():t===$?this.state=et:M(t)?(this.fail("no whitespace between attributes."),this.unget(),this.state=st):this.fail("disallowed character in attribute name.")}sAttribValueUnquoted(){
let t=this.captureTo(Pe);switch(t){case L:this.state=O,this.entityReturnState=St;break;case E:this.fail("disallowed character.");break;case c:break;default:this.text.includes("]]>")&&this.fail('the st\
ring "]]>" is disallowed in char data.'),this.pushAttrib(this.name,this.text),this.name=this.text="",t===u?this.openTag():this.state=k}}sCloseTag(){let t=this.captureNameChars();t===u?this.closeTag():
m(t)?this.state=ve:t!==c&&this.fail("disallowed character in closing tag.")}sCloseTagSawWhite(){switch(this.skipSpaces()){case u:this.closeTag();break;case c:break;default:this.fail("disallowed charac\
ter in closing tag.")}}handleTextInRoot(){let{i:t,forbiddenState:s}=this,{chunk:i,textHandler:a}=this;t:for(;;)switch(this.getCode()){case E:{if(this.state=J,a!==void 0){let{text:n}=this,o=i.slice(t,this.
prevI);n.length!==0?(a(n+o),this.text=""):o.length!==0&&a(o)}s=A;break t}case L:this.state=O,this.entityReturnState=x,a!==void 0&&(this.text+=i.slice(t,this.prevI)),s=A;break t;case S:switch(s){case A:
s=Mt;break;case Mt:s=nt;break;case nt:break;default:throw new Error("impossible state")}break;case u:s===nt&&this.fail('the string "]]>" is disallowed in char data.'),s=A;break;case _:a!==void 0&&(this.
text+=`${i.slice(t,this.prevI)}
`),t=this.i,s=A;break;case c:a!==void 0&&(this.text+=i.slice(t));break t;default:s=A}this.forbiddenState=s}handleTextOutsideRoot(){let{i:t}=this,{chunk:s,textHandler:i}=this,a=!1;t:for(;;){let n=this.
getCode();switch(n){case E:{if(this.state=J,i!==void 0){let{text:o}=this,d=s.slice(t,this.prevI);o.length!==0?(i(o+d),this.text=""):d.length!==0&&i(d)}break t}case L:this.state=O,this.entityReturnState=
x,i!==void 0&&(this.text+=s.slice(t,this.prevI)),a=!0;break t;case _:i!==void 0&&(this.text+=`${s.slice(t,this.prevI)}
`),t=this.i;break;case c:i!==void 0&&(this.text+=s.slice(t));break t;default:m(n)||(a=!0)}}a&&(!this.sawRoot&&!this.reportedTextBeforeRoot&&(this.fail("text data outside of root node."),this.reportedTextBeforeRoot=
!0),this.closedRoot&&!this.reportedTextAfterRoot&&(this.fail("text data outside of root node."),this.reportedTextAfterRoot=!0))}pushAttribNS(t,s){var i;let{prefix:a,local:n}=this.qname(t),o={name:t,prefix:a,
local:n,value:s};if(this.attribList.push(o),(i=this.attributeHandler)===null||i===void 0||i.call(this,o),a==="xmlns"){let d=s.trim();this.currentXMLVersion==="1.0"&&d===""&&this.fail("invalid attempt \
to undefine prefix in XML 1.0"),this.topNS[n]=d,ot(this,n,d)}else if(t==="xmlns"){let d=s.trim();this.topNS[""]=d,ot(this,"",d)}}pushAttribPlain(t,s){var i;let a={name:t,value:s};this.attribList.push(
a),(i=this.attributeHandler)===null||i===void 0||i.call(this,a)}end(){var t,s;this.sawRoot||this.fail("document must contain a root element.");let{tags:i}=this;for(;i.length>0;){let n=i.pop();this.fail(
`unclosed tag: ${n.name}`)}this.state!==_t&&this.state!==x&&this.fail("unexpected end.");let{text:a}=this;return a.length!==0&&((t=this.textHandler)===null||t===void 0||t.call(this,a),this.text=""),this.
_closed=!0,(s=this.endHandler)===null||s===void 0||s.call(this),this._init(),this}resolve(t){var s,i;let a=this.topNS[t];if(a!==void 0)return a;let{tags:n}=this;for(let o=n.length-1;o>=0;o--)if(a=n[o].
ns[t],a!==void 0)return a;return a=this.ns[t],a!==void 0?a:(i=(s=this.opt).resolvePrefix)===null||i===void 0?void 0:i.call(s,t)}qname(t){let s=t.indexOf(":");if(s===-1)return{prefix:"",local:t};let i=t.
slice(s+1),a=t.slice(0,s);return(a===""||i===""||i.includes(":"))&&this.fail(`malformed name: ${t}.`),{prefix:a,local:i}}processAttribsNS(){var t;let{attribList:s}=this,i=this.tag;{let{prefix:o,local:d}=this.
qname(i.name);i.prefix=o,i.local=d;let F=i.uri=(t=this.resolve(o))!==null&&t!==void 0?t:"";o!==""&&(o==="xmlns"&&this.fail('tags may not have "xmlns" as prefix.'),F===""&&(this.fail(`unbound namespace\
 prefix: ${JSON.stringify(o)}.`),i.uri=o))}if(s.length===0)return;let{attributes:a}=i,n=new Set;for(let o of s){let{name:d,prefix:F,local:v}=o,h,C;F===""?(h=d==="xmlns"?R:"",C=d):(h=this.resolve(F),h===
void 0&&(this.fail(`unbound namespace prefix: ${JSON.stringify(F)}.`),h=F),C=`{${h}}${v}`),n.has(C)&&this.fail(`duplicate attribute: ${C}.`),n.add(C),o.uri=h,a[d]=o}this.attribList=[]}processAttribsPlain(){
let{attribList:t}=this,s=this.tag.attributes;for(let{name:i,value:a}of t)s[i]!==void 0&&this.fail(`duplicate attribute: ${i}.`),s[i]=a;this.attribList=[]}openTag(){var t;this.processAttribs();let{tags:s}=this,
i=this.tag;i.isSelfClosing=!1,(t=this.openTagHandler)===null||t===void 0||t.call(this,i),s.push(i),this.state=x,this.name=""}openSelfClosingTag(){var t,s,i;this.processAttribs();let{tags:a}=this,n=this.
tag;n.isSelfClosing=!0,(t=this.openTagHandler)===null||t===void 0||t.call(this,n),(s=this.closeTagHandler)===null||s===void 0||s.call(this,n),(this.tag=(i=a[a.length-1])!==null&&i!==void 0?i:null)===null&&
(this.closedRoot=!0),this.state=x,this.name=""}closeTag(){let{tags:t,name:s}=this;if(this.state=x,this.name="",s===""){this.fail("weird empty close tag."),this.text+="</>";return}let i=this.closeTagHandler,
a=t.length;for(;a-- >0;){let n=this.tag=t.pop();if(this.topNS=n.ns,i?.(n),n.name===s)break;this.fail("unexpected close tag.")}a===0?this.closedRoot=!0:a<0&&(this.fail(`unmatched closing tag: ${s}.`),this.
text+=`</${s}>`)}parseEntity(t){if(t[0]!=="#"){let i=this.ENTITIES[t];return i!==void 0?i:(this.fail(this.isName(t)?"undefined entity.":"disallowed character in entity name."),`&${t};`)}let s=NaN;return t[1]===
"x"&&/^#x[0-9a-f]+$/i.test(t)?s=parseInt(t.slice(2),16):/^#[0-9]+$/.test(t)&&(s=parseInt(t.slice(1),10)),this.isChar(s)?String.fromCodePoint(s):(this.fail("malformed character entity."),`&${t};`)}};b.
SaxesParser=rt});var $t=Wt(Bt(),1),$e=200,ye=4e3,Xe=/^(notrun|disabled|skipped)$/i;async function Qe(e){let t={tests:{total:0,failed:0,skipped:0},failures:[]},s=new $t.SaxesParser,i=[],a,n,o;function d({name:h,failure:C,
skipped:W,mayFail:V}){let I=C!==void 0&&!V;t.tests.total++,I?t.tests.failed++:W&&t.tests.skipped++,I&&t.failures.length<$e&&t.failures.push(`failed: ${h}
${C}`)}function F(h){o&&(o.failure=`${o.failure??""}${h}
`.slice(0,ye))}let v=h=>h==="failure"||h==="error";s.on("opentag",({name:h,attributes:C})=>{let{classname:W="",name:V="",status:I="",message:yt="",type:Xt}=C,q=i.at(-1);a??=h,h==="testcase"?i.push({name:`${W}\
 ${V}`,skipped:Xe.test(I)}):h==="skipped"&&q?Object.assign(q,{skipped:!0,mayFail:Xt==="todo"}):v(h)&&(o=q??{name:"suite",skipped:!1},F(`error: ${yt}`))}),s.on("text",F),s.on("cdata",F),s.on("closetag",
({name:h})=>{let C=h==="testcase"?i.pop():v(h)&&i.length===0?o:void 0;C&&d(C),v(h)&&(o=void 0)}),s.on("error",({message:h})=>{h.endsWith("disallowed character.")||(n??=`is not well-formed UTF-8 XML at\
 line ${s.line}`)});for await(let h of e)if(s.write(h),n)return{flaw:n};return s.close(),n?{flaw:a===void 0?"holds no XML":"is cut short"}:a==="testsuites"||a==="testsuite"?t:{flaw:"is XML, but not a \
JUnit report"}}export{Qe as readJunit};
/*! Bundled license information:

xmlchars/xml/1.0/ed5.js:
  (**
   * Character classes and associated utilities for the 5th edition of XML 1.0.
   *
   * @author Louis-Dominique Dubeau
   * @license MIT
   * @copyright Louis-Dominique Dubeau
   *)

xmlchars/xml/1.1/ed2.js:
  (**
   * Character classes and associated utilities for the 2nd edition of XML 1.1.
   *
   * @author Louis-Dominique Dubeau
   * @license MIT
   * @copyright Louis-Dominique Dubeau
   *)

xmlchars/xmlns/1.0/ed3.js:
  (**
   * Character class utilities for XML NS 1.0 edition 3.
   *
   * @author Louis-Dominique Dubeau
   * @license MIT
   * @copyright Louis-Dominique Dubeau
   *)
*/
