package airsup.cards;

import java.util.List;
import java.util.Map;

/** All the cardboard. Looking up a name that is not there refuses it with the nearest that is. */
public interface Box {
    List<String> aircraftTypes();

    List<String> storeNames();

    AircraftCard aircraft(String type);

    Store store(String name);

    TurningChart turning();

    ThirdsChart thirds();

    GunChart guns();

    DamageChart damage();

    InitiativeChart initiative();

    MovementTables movement();

    MissileChart missiles();

    RadarChart radar();

    SpottingChart spotting();

    EcmChart ecm();

    WeatherChart weather();

    FuelTables fuel();

    MachChart supersonic();

    GlocChart gloc();

    RocketChart rockets();

    ProgramChart programs();

    JammerChart jammers();

    SeekerChart seekers();

    AttenuationChart attenuation();

    List<Country> countries();

    /** The text of each file read so far, by its path. A saved game keeps them, and so keeps its figures. */
    Map<String, String> sources();
}
