"""Misspellings that people make again and again, and that can only mean one thing."""

from whilst.exposure.habits.choice import paired

# A wrong stem and the right one, with the endings that both take. A dash is no ending.
_STEMS = {
    "e ed es ing": """reciev>receiv beleiv>believ acheiv>achiev deciev>deceiv perciev>perceiv
        conciev>conceiv releiv>reliev retreiv>retriev accomodat>accommodat acommodat>accommodat seperat>separat
        exagerat>exaggerat persu>pursu supris>surpris aquir>acquir excercis>exercis
        exersis>exercis critisiz>criticiz apreciat>appreciat appriciat>appreciat
        decsrib>describ discrib>describ devid>divid intergrat>integrat""",
    "- s ed ing": """reccomend>recommend recomend>recommend reccommend>recommend embarass>embarrass
        harrass>harass dissapoint>disappoint disapoint>disappoint dissappoint>disappoint
        dissapear>disappear disapear>disappear interupt>interrupt adress>address
        posess>possess rember>remember remeber>remember attatch>attach detatch>detach abondon>abandon
        perfom>perform questoin>question maintian>maintain""",
    "- s": """arguement>argument goverment>government enviroment>environment occassion>occasion ocassion>occasion
        occurence>occurrence occurance>occurrence commitee>committee
        committment>commitment comittee>committee collegue>colleague freind>friend peice>piece beleif>belief
        cheif>chief neice>niece priviledge>privilege privelege>privilege proffesor>professor professer>professor
        restaraunt>restaurant resturant>restaurant restraunt>restaurant questionaire>questionnaire
        rythm>rhythm schedual>schedule sentance>sentence strenght>strength lenght>length
        heighth>height threshhold>threshold tounge>tongue vaccum>vacuum vehical>vehicle
        differance>difference experiance>experience existance>existence
        appearence>appearance performence>performance preferance>preference referance>reference
        responce>response reponse>response accomodation>accommodation seperation>separation
        explaination>explanation pronounciation>pronunciation oppinion>opinion
        developement>development acheivement>achievement agreeement>agreement agrement>agreement
        managment>management parliment>parliament liason>liaison millenium>millennium mispelling>misspelling
        charachter>character caracter>character competitior>competitor conection>connection
        deterent>deterrent dilema>dilemma foriegner>foreigner gaurd>guard gaurantee>guarantee
        garantee>guarantee hinderance>hindrance langauge>language medecine>medicine nieghbor>neighbor
        posession>possession probelm>problem reciept>receipt religon>religion
        suprise>surprise temperture>temperature villian>villain wieght>weight writting>writing""",
    "- ly": """definate>definite seperate>separate desparate>desperate immediat>immediate imediate>immediate
        aparent>apparent apparant>apparent consistant>consistent persistant>persistent independant>independent
        permanant>permanent relevent>relevant irrelevent>irrelevant prevelant>prevalent excellant>excellent
        diffrent>different differant>different efficent>efficient sufficent>sufficient convienent>convenient
        convient>convenient similiar>similar familar>familiar particuler>particular sucessful>successful
        succesful>successful beatiful>beautiful
        greatful>grateful
        occassional>occasional ocasional>occasional proffesional>professional
        orginal>original origional>original offical>official finacial>financial
        concious>conscious consious>conscious rediculous>ridiculous religous>religious mischievious>mischievous
        agressive>aggressive wierd>weird unfortunat>unfortunate approximat>approximate adaquate>adequate""",
}
_WORDS = """
    teh>the hte>the adn>and taht>that thsi>this wiht>with whcih>which waht>what jsut>just konw>know knwo>know
    yuo>you yoru>your ahve>have hvae>have woudl>would coudl>could shoudl>should thier>their becuase>because
    becasue>because beacuse>because becouse>because alot>a_lot atleast>at_least aswell>as_well infact>in_fact
    eachother>each_other infront>in_front ofcourse>of_course everytime>every_time
    thankyou>thank_you abit>a_bit alittle>a_little untill>until unitl>until allready>already allways>always
    alltogether>altogether altough>although althought>although allthough>although accross>across agian>again
    agianst>against amoung>among anwser>answer aproximately>approximately availible>available avaliable>available
    availabe>available basicly>basically begining>beginning beggining>beginning benifit>benefit benifits>benefits
    benefical>beneficial comming>coming commited>committed commiting>committing completly>completely
    completley>completely controled>controlled definatly>definitely definitly>definitely definetly>definitely
    defintely>definitely equiped>equipped especally>especially expecially>especially exept>except
    extremly>extremely finaly>finally foriegn>foreign foward>forward fowarded>forwarded
    futher>further geting>getting grammer>grammar happend>happened hapened>happened happenned>happened
    hopefuly>hopefully humerous>humorous immediatly>immediately incidently>incidentally intrested>interested
    intresting>interesting knowlege>knowledge knowledgable>knowledgeable libary>library
    maintainance>maintenance maintenence>maintenance neccessary>necessary necesary>necessary neccesary>necessary
    neccessarily>necessarily necesarily>necessarily unecessary>unnecessary noticable>noticeable
    occured>occurred occuring>occurring ommitted>omitted oppurtunity>opportunity oportunity>opportunity
    oppurtunities>opportunities peopel>people poeple>people posible>possible possable>possible
    prefered>preferred probaly>probably probally>probably propoganda>propaganda publically>publicly
    realy>really refered>referred refering>referring relize>realize responsability>responsibility
    responsable>responsible resposible>responsible sieze>seize siezed>seized sincerly>sincerely
    somthing>something someting>something soley>solely stoped>stopped submited>submitted sucess>success
    succes>success supercede>supersede superceded>superseded supercedes>supersedes suposed>supposed
    tendancy>tendency togather>together
    tommorow>tomorrow tommorrow>tomorrow tomorow>tomorrow transfered>transferred transfering>transferring
    truely>truly unforseen>unforeseen unfortunatly>unfortunately usualy>usually
    whereever>wherever wich>which writen>written yeild>yield tradgedy>tragedy athiest>atheist
    hypocracy>hypocrisy hierachy>hierarchy heirarchy>hierarchy phenomenom>phenomenon forseeable>foreseeable
    irresistable>irresistible acceptible>acceptable absense>absence
    aquaintance>acquaintance cemetary>cemetery concensus>consensus curiousity>curiosity
    independance>independence
    belive>believe belived>believed personel>personnel develope>develop catagory>category catagories>categories
    buisness>business speach>speech successfull>successful beautifull>beautiful carefull>careful gratefull>grateful
    helpfull>helpful usefull>useful wonderfull>wonderful powerfull>powerful awfull>awful embarrased>embarrassed
    embarrasing>embarrassing disasterous>disastrous
"""


def _table() -> dict[str, str]:
    table = paired(_WORDS)
    for endings, stems in _STEMS.items():
        for ending in endings.split():
            table |= {wrong + ending.strip("-"): right + ending.strip("-") for wrong, right in paired(stems).items()}
    # These stems take "es", which the plain "s" of their family would get wrong.
    return {wrong: right for wrong, right in table.items() if not right.endswith(("sss", "chs"))}


COMMON = _table()
